package sixelboy.app.play.doctor;

/**
 * One line of the report.
 *
 * @param cure what would make it better; empty if all is well
 */
record Finding(String topic, String found, String cure) {}
