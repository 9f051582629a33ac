package sixelboy.core.io;

import sixelboy.core.base.Schedule;
import sixelboy.core.base.Time;

/** The light that a console's infrared sensor sees, be that a CGB's or a cartridge's. Alone, it sees none. */
public final class Infrared {
    private final Schedule schedule;
    private long lightFrom = Time.NEVER;
    private long lightUntil = Time.NEVER;
    private boolean cartridgeLamp;

    public Infrared(Schedule schedule) {
        this.schedule = schedule;
    }

    public void setLight(long from, long until) {
        lightFrom = from;
        lightUntil = until;
    }

    public boolean seesLight(long now) {
        schedule.readMayChangeAt(now < lightFrom ? lightFrom : now < lightUntil ? lightUntil : Time.NEVER);
        return now >= lightFrom && now < lightUntil;
    }

    public boolean isCartridgeLampOn() {
        return cartridgeLamp;
    }

    public void setCartridgeLamp(boolean on) {
        cartridgeLamp = on;
        schedule.endTurn();
    }
}
