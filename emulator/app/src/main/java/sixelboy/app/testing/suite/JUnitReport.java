package sixelboy.app.testing.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.app.testing.suite.Outcome.Status;

/** Writes outcomes as the JUnit XML that CI services read. */
public final class JUnitReport {
    private final XMLStreamWriter xml;
    private final String suite;

    private JUnitReport(XMLStreamWriter xml, String suite) {
        this.xml = xml;
        this.suite = suite;
    }

    public static void write(Path file, String suite, List<Outcome> outcomes) throws UserError {
        try (OutputStream out = UserFiles.create(file)) {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out, UTF_8.name());
            new JUnitReport(xml, suite).document(outcomes);
        } catch (IOException e) {
            throw UserFiles.cannot("write", file, e);
        } catch (XMLStreamException e) {
            throw UserFiles.cannot(
                    "write", file, e.getCause() instanceof IOException cause ? cause : new IOException(e));
        }
    }

    private void document(List<Outcome> outcomes) throws XMLStreamException {
        xml.writeStartDocument(UTF_8.name(), "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        attribute("name", suite);
        attribute("tests", Integer.toString(outcomes.size()));
        attribute("failures", count(outcomes, Status.FAIL));
        attribute("errors", count(outcomes, Status.ERROR));
        attribute("skipped", "0");
        attribute("time", seconds(outcomes.stream().mapToLong(Outcome::nanos).sum()));
        for (Outcome outcome : outcomes) {
            xml.writeCharacters("\n  ");
            testCase(outcome);
        }
        xml.writeCharacters("\n");
        xml.writeEndElement();
        xml.writeCharacters("\n");
        xml.close();
    }

    private void testCase(Outcome outcome) throws XMLStreamException {
        xml.writeStartElement("testcase");
        attribute("name", outcome.name());
        attribute("classname", suite);
        attribute("time", seconds(outcome.nanos()));
        if (outcome.status() != Status.PASS || !outcome.details().isEmpty()) {
            xml.writeStartElement(
                    switch (outcome.status()) {
                        case PASS -> "system-out";
                        case FAIL -> "failure";
                        case ERROR -> "error";
                    });
            if (outcome.status() != Status.PASS) {
                attribute("message", outcome.cause());
            }
            xml.writeCharacters(
                    outcome.details().stream().map(Wording::harmless).collect(Collectors.joining("\n")));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, Wording.harmless(value));
    }

    private static String count(List<Outcome> outcomes, Status status) {
        return Long.toString(
                outcomes.stream().filter(outcome -> outcome.status() == status).count());
    }

    private static String seconds(long nanos) {
        return String.format(Locale.ROOT, "%.3f", nanos / 1e9);
    }
}
