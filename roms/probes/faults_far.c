/* Bank 2 of faults.gb. */
#pragma codeseg FAR
#include <stdint.h>

extern uint8_t score;

void add_points(void) {
    score++;
}
