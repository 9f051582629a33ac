package sixelboy.bench;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import sixelboy.app.shared.emulation.Emulation;
import sixelboy.core.GameBoy;

/** The layout's rules. They are checked here because this module sees all the others. */
class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("testkit") && !location.contains("jmh_generated"))
            .importPackages("sixelboy");

    @Test
    void modulesDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("core")
                .definedBy("sixelboy.core..")
                .layer("codec")
                .definedBy("sixelboy.codec..")
                .layer("terminal")
                .definedBy("sixelboy.terminal..")
                .layer("app")
                .definedBy("sixelboy.app..")
                .whereLayer("core")
                .mayNotAccessAnyLayer()
                .whereLayer("codec")
                .mayNotAccessAnyLayer()
                .whereLayer("terminal")
                .mayOnlyAccessLayers("codec")
                .check(CLASSES);
    }

    @Test
    void packagesHaveNoCycles() {
        slices().matching("sixelboy.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CLASSES.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getSimpleName().endsWith("-info"))
                        .map(JavaClass::getSimpleName))
                .doesNotHaveDuplicates();
    }

    @Test
    void playingAndTestingKnowOnlyWhatTheyShare() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("play")
                .definedBy("sixelboy.app.play..")
                .layer("testing")
                .definedBy("sixelboy.app.testing..")
                .layer("shared")
                .definedBy("sixelboy.app.shared..")
                .whereLayer("play")
                .mayOnlyAccessLayers("shared")
                .whereLayer("testing")
                .mayOnlyAccessLayers("shared")
                .whereLayer("shared")
                .mayNotAccessAnyLayer()
                .check(CLASSES);
    }

    @Test
    void keysAndMenusNeverTouchTheConsole() {
        noClasses()
                .that()
                .resideInAnyPackage("sixelboy.app.play.input", "sixelboy.app.play.screen")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(GameBoy.class, Emulation.class)
                .check(CLASSES);
    }

    @Test
    void theAppUsesOnlyTheCoresPublicPackage() {
        noClasses()
                .that()
                .resideInAPackage("sixelboy.app..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("sixelboy.core.*..")
                .check(CLASSES);
    }

    @Test
    void theLibrariesNeedNothingButTheJdksBasics() {
        classes()
                .that()
                .resideInAnyPackage("sixelboy.core..", "sixelboy.codec..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "sixelboy..",
                        "java.lang..",
                        "java.util..",
                        "java.io",
                        "java.nio",
                        "java.nio.charset",
                        "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void theCoreHasNoFileThreadOrWallClock() {
        noClasses()
                .that()
                .resideInAPackage("sixelboy.core..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(io\\.File.*|lang\\.Thread|util\\.concurrent\\..*)")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .check(CLASSES);
    }
}
