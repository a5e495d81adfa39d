package org.stylopress.itests.harness;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** A {@link Tab} in a {@link Browser}. */
record ChromiumTab(Browser browser, Path downloads) implements Tab {
    @Override
    public void open(Path file, int width) throws IOException {
        browser.call(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
        browser.call("Page.setDownloadBehavior", Map.of("behavior", "allow", "downloadPath", downloads.toString()));
        browser.open(file);
    }

    @Override
    public JsonElement evaluate(String script) throws IOException {
        return browser.evaluate(script);
    }

    @Override
    public List<String> errors() {
        return browser.errors();
    }

    @Override
    public List<String> requests() {
        return browser.requests();
    }

    @Override
    public void press(Key key) throws IOException {
        for (String type : List.of("keyDown", "keyUp")) {
            browser.call(
                    "Input.dispatchKeyEvent",
                    Map.of("type", type, "key", key.name(), "windowsVirtualKeyCode", key.code(), "text", key.text()));
        }
    }

    @Override
    public byte[] print() throws IOException {
        return Base64.getDecoder()
                .decode(browser.call("Page.printToPDF", Map.of()).get("data").getAsString());
    }

    @Override
    public void close() throws IOException, InterruptedException {
        browser.close();
    }
}
