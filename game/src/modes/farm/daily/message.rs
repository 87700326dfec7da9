//! The words that share a score, in the form that each site takes.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

#[derive(Clone, Copy)]
pub(super) enum Site {
    WhatsApp,
    X,
}

const X_CHARACTERS: usize = 280;
/// X counts any address as this many, with the space before it, and refuses a very long one.
const X_ADDRESS_COUNTS: usize = 24;
const X_MAX_ADDRESS: usize = 4000;

#[derive(Clone)]
pub(super) struct Message {
    pub(super) text: String,
    /// Of the web game on this Daily: with the best run's ghost, and without.
    pub(super) addresses: Option<[String; 2]>,
}

impl Message {
    pub(super) fn whole(&self) -> String {
        match &self.addresses {
            Some([address, _]) => format!("{} {address}", self.text),
            None => self.text.clone(),
        }
    }

    fn for_x(&self) -> String {
        let start = |length| String::from_iter(self.text.chars().take(length));
        let mut addresses = self.addresses.iter().flatten();
        match addresses.find(|address| address.len() <= X_MAX_ADDRESS) {
            Some(address) => format!("{} {address}", start(X_CHARACTERS - X_ADDRESS_COUNTS)),
            None => start(X_CHARACTERS),
        }
    }

    pub(super) fn link(&self, site: Site) -> String {
        let (address, text) = match site {
            Site::WhatsApp => ("https://api.whatsapp.com/send?text=", self.whole()),
            Site::X => ("https://x.com/intent/tweet?text=", self.for_x()),
        };
        format!("{address}{}", utf8_percent_encode(&text, NON_ALPHANUMERIC))
    }
}

#[cfg(test)]
mod tests {
    use super::{Message, Site};

    fn message(text: &str, addresses: Option<[&str; 2]>) -> Message {
        Message {
            text: text.into(),
            addresses: addresses.map(|both| both.map(String::from)),
        }
    }

    #[test]
    fn text_stays_text_in_a_link_and_fits_on_x() {
        assert_eq!(
            message("Vovô & 1#?", None).link(Site::WhatsApp),
            "https://api.whatsapp.com/send?text=Vov%C3%B4%20%26%201%23%3F"
        );
        assert_eq!(
            message(&"é".repeat(300), None).link(Site::X),
            format!("https://x.com/intent/tweet?text={}", "%C3%A9".repeat(280))
        );
    }

    #[test]
    fn an_address_is_never_cut_and_on_x_loses_a_ghost_that_is_too_long() {
        let long = "g".repeat(5000);
        let with = |ghost| message(&"a".repeat(300), Some([ghost, "bare"]));
        assert_eq!(with("ghost").for_x(), "a".repeat(256) + " ghost");
        assert!(with(&long).for_x().ends_with("a bare"));
        assert!(with(&long).link(Site::WhatsApp).ends_with(&long));
    }
}
