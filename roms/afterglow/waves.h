/* Decides what comes next. A wave is a dozen flocks or more, and then the owl. */
#ifndef WAVES_H
#define WAVES_H

void start_waves(void);
void update_waves(void);

#endif
