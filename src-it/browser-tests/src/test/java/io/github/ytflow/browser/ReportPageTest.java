package io.github.ytflow.browser;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.ytflow.testing.TestProject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;

class ReportPageTest {
    private static final String HIT = ".node[aria-label^='stream hit']";

    private static Browser browser;
    private static Path smallPage;

    @TempDir
    Path root;

    @BeforeAll
    static void start(@TempDir Path smallRoot) {
        smallPage = Pipelines.report(Pipelines.small(smallRoot));
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void loadedNothingAndRaisedNoError() {
        assertThat(browser.evaluate("return performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
        assertThat(browser.complaints()).isEmpty();
    }

    @Test
    void choosingAStreamShowsClassAndSpecSideBySide() throws IOException {
        browser.open(smallPage);
        browser.saveScreenshot("overview.png");
        assertThat(browser.inPanel(".finding .rule")).contains("field-order");
        assertThat(browser.shown(".node.error"))
                .extracting(WebElement::getAccessibleName)
                .containsExactly("stream hit, 1 error");

        browser.click(HIT);

        browser.saveScreenshot("report.png");
        assertThat(browser.inPanel("td.side"))
                .containsExactly("hit_payload", "hit_id", "hit_time", "hit_time", "hit_id", "hit_payload");
        assertThat(browser.inPanel("tr.differs .position")).containsExactly("0 ≠", "2 ≠");
        assertThat(browser.shown(".edge.near")).hasSize(2);
    }

    @Test
    void theKeyboardAloneReachesAStreamAndComesBack() {
        browser.open(smallPage);
        for (int presses = 0; presses < 10 && !browser.focusedLabel().startsWith("stream hit"); presses++) {
            browser.press(Keys.TAB);
        }

        browser.press(Keys.ENTER);
        assertThat(browser.inPanel("h2")).containsExactly("hit");

        browser.press(Keys.ESCAPE);
        assertThat(browser.inPanel("h2")).singleElement().asString().contains("finding");
    }

    @Test
    void aSmallGraphIsReadable() {
        browser.open(smallPage);

        assertReadable(7);
    }

    @Test
    void aLargeGraphIsReadableAndAFindingLeadsToItsNode() throws IOException {
        browser.open(Pipelines.report(Pipelines.large(root)));
        browser.saveScreenshot("large.png");
        assertReadable(50);

        browser.click(".overview .finding.error .chip");
        assertThat(browser.inPanel("h2")).containsExactly("parsed_order");
        assertThat(isInsidePane(browser.shown(".node[aria-current=true]").get(0)))
                .isTrue();

        browser.click("[data-zoom=fit]");
        browser.saveScreenshot("large-fit.png");
        assertThat(browser.shown(".node")).allMatch(ReportPageTest::isInsidePane);
    }

    @Test
    void aNarrowWindowPutsThePanelBelowTheGraph() throws IOException {
        browser.open(smallPage);
        browser.resize(600, 1000);
        browser.click(HIT);

        browser.saveScreenshot("narrow.png");
        assertThat(browser.shown("aside").get(0).getRect().y)
                .isGreaterThan(browser.shown(".pane").get(0).getRect().y);
        assertThat(browser.evaluate("return document.documentElement.scrollWidth <= innerWidth"))
                .isEqualTo(true);
    }

    @Test
    void eachSpecHasItsTab() {
        TestProject project = new TestProject(root)
                .file("src/main/resources/prod.yson", Pipelines.named("real"))
                .file("src/main/resources/test.yson", "{spec = {},}");
        browser.open(Pipelines.report(project));
        assertThat(browser.shown(".node.stream .name"))
                .extracting(WebElement::getText)
                .containsExactly("real");

        browser.click("nav a:nth-child(2)");

        assertThat(browser.shown(".node")).isEmpty();
        assertThat(browser.inPanel(".finding .message"))
                .singleElement()
                .asString()
                .contains("comma");
    }

    @Test
    void markupInANameStaysText() {
        String name = "</script><b id='x'>\"&amp;\n<!--";
        browser.open(Pipelines.report(new TestProject(root).spec(Pipelines.named(name))));

        browser.click(".node.stream");

        assertThat(browser.inPanel("h2")).containsExactly(name.replace("\n", "\\n"));
        assertThat(browser.evaluate("return document.querySelectorAll('b, script').length"))
                .isEqualTo(1L);
    }

    private static void assertReadable(int nodeCount) {
        List<Rectangle> boxes =
                browser.shown(".node .shape").stream().map(WebElement::getRect).toList();
        assertThat(boxes).hasSize(nodeCount);
        assertThat(boxes)
                .allSatisfy(box -> assertThat(boxes)
                        .filteredOn(other -> overlap(box, other))
                        .hasSize(1));
        assertThat(browser.evaluate("""
                return [...document.querySelectorAll('.node')].filter(node => {
                  const room = node.querySelector('.shape').getBBox().width;
                  const name = node.querySelector('.name');
                  const pixels = parseFloat(getComputedStyle(name).fontSize) * name.getScreenCTM().a;
                  return pixels < 9.5 || [...node.querySelectorAll('text')].some(text => text.getBBox().width > room);
                }).map(node => node.ariaLabel)""")).as("labels that are tiny or overflow").isEqualTo(List.of());
    }

    private static boolean overlap(Rectangle a, Rectangle b) {
        return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    }

    private static boolean isInsidePane(WebElement node) {
        return overlap(node.getRect(), browser.shown(".pane").get(0).getRect());
    }
}
