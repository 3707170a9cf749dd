package io.github.ytflow.browser;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.logging.LoggingPreferences;

/** Headless Chromium from the PATH, with a desktop's window. */
final class Browser implements AutoCloseable {
    private final ChromeDriver driver;

    Browser() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(onPath("chromium", "chromium-browser", "google-chrome"))
                .addArguments(
                        "--headless", "--disable-gpu", "--disable-quic", "--disable-dev-shm-usage", "--no-first-run")
                .addArguments("--disable-background-networking", "--disable-component-update", "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        LoggingPreferences logging = new LoggingPreferences();
        logging.enable(LogType.BROWSER, Level.WARNING);
        options.setCapability(ChromeOptions.LOGGING_PREFS, logging);
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(onPath("chromedriver"))
                        .build(),
                options);
        driver.manage().timeouts().scriptTimeout(Duration.ofSeconds(20));
    }

    private static File onPath(String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(System.getenv("PATH").split(File.pathSeparator))
                        .map(directory -> new File(directory, name)))
                .filter(File::canExecute)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException(
                        names[0] + " is not on the PATH; install chromium and chromium-driver"));
    }

    void open(Path page) {
        resize(1280, 720);
        driver.get(page.toUri().toString());
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
    }

    List<WebElement> shown(String selector) {
        return driver.findElements(By.cssSelector(".pipeline:not([hidden]) " + selector));
    }

    /** The texts of what matches in the view that the panel shows. */
    List<String> inPanel(String selector) {
        return shown(".view:not([hidden]) " + selector).stream()
                .map(WebElement::getText)
                .toList();
    }

    void click(String selector) {
        driver.findElement(By.cssSelector(selector)).click();
        settle();
    }

    void press(CharSequence key) {
        new Actions(driver).sendKeys(key).perform();
        settle();
    }

    String focusedLabel() {
        return driver.switchTo().activeElement().getAccessibleName();
    }

    Object evaluate(String script) {
        return driver.executeScript(script);
    }

    /** Script errors, and whatever the page tried to load and was refused. */
    List<String> complaints() {
        return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
                .map(LogEntry::getMessage)
                .toList();
    }

    void saveScreenshot(String name) throws IOException {
        Files.write(
                Files.createDirectories(Path.of("target", "screenshots")).resolve(name),
                driver.getScreenshotAs(OutputType.BYTES));
    }

    // The page reacts to a changed address in a later task.
    private void settle() {
        driver.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
    }

    @Override
    public void close() {
        driver.quit();
    }
}
