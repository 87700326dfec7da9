//! One page, or a frame from another site.

use std::path::Path;

use anyhow::{Context, Result, bail};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use crate::Browser;

#[derive(Clone)]
pub struct Tab {
    browser: Browser,
    session: Value,
}

impl Tab {
    pub(crate) fn attach(browser: &Browser, target: &Value) -> Result<Self> {
        let wanted = json!({ "targetId": target, "flatten": true });
        let mut attached = browser.call(None, "Target.attachToTarget", wanted)?;
        let tab = Self {
            browser: browser.clone(),
            session: attached["sessionId"].take(),
        };
        tab.call("Page.enable", json!({}))?;
        Ok(tab)
    }

    pub fn browser(&self) -> &Browser {
        &self.browser
    }

    /// Any method of the DevTools protocol.
    pub fn call(&self, method: &str, with: Value) -> Result<Value> {
        self.browser.call(Some(&self.session), method, with)
    }

    /// It does not wait for the page to load.
    pub fn open(&self, address: &str) -> Result<()> {
        let opened = self.call("Page.navigate", json!({ "url": address }))?;
        match opened["errorText"].as_str() {
            Some(error) => bail!("{address}: {error}"),
            None => Ok(()),
        }
    }

    /// What the script gives, or its promise does. Null if it throws.
    pub fn ask(&self, script: &str) -> Result<Value> {
        let script = json!({ "expression": script, "awaitPromise": true, "returnByValue": true });
        let mut answer = self.call("Runtime.evaluate", script)?;
        Ok(match answer.get("exceptionDetails") {
            Some(_) => Value::Null,
            None => answer["result"]["value"].take(),
        })
    }

    /// With the mouse, in its middle.
    pub fn click(&self, selector: &str) -> Result<()> {
        let middle = self.ask(&format!(
            "{{
                const element = document.querySelector({selector:?});
                element.scrollIntoView({{ block: 'center', behavior: 'instant' }});
                const box = element.getBoundingClientRect();
                [box.x + box.width / 2, box.y + box.height / 2]
            }}"
        ))?;
        let [x, y]: [f64; 2] =
            serde_json::from_value(middle).with_context(|| format!("there is no {selector}"))?;
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event)?;
        }
        Ok(())
    }

    /// Answers a file input.
    pub fn choose_file(&self, selector: &str, file: &Path) -> Result<()> {
        let script = json!({ "expression": format!("document.querySelector({selector:?})") });
        let input = self.call("Runtime.evaluate", script)?;
        let chosen = json!({ "objectId": input["result"]["objectId"], "files": [file] });
        self.call("DOM.setFileInputFiles", chosen).map(drop)
    }

    /// A PNG file.
    pub fn photograph(&self) -> Result<Vec<u8>> {
        let shot = self.call("Page.captureScreenshot", json!({}))?;
        Ok(BASE64_STANDARD.decode(shot["data"].as_str().unwrap_or_default())?)
    }
}
