//! A Daily and a run of it in an address's fragment, which a browser sends to no server:
//! `#daily=DATE&ghost=RUN`. The run is a replay's text from its version on, in one line, with `-`
//! and `_` for `+` and `/`.

use jiff::civil::Date;
use weeding::Challenge;

use crate::envelope::BEGIN;
use crate::{Referee, Refusal, Rejection, Replay};

const DAILY: &str = "#daily=";
const GHOST: &str = "ghost=";

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub date: Date,
    /// The sender's run of that Daily.
    pub ghost: Option<Replay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkRefusal {
    /// Cut short, or changed.
    Broken,
    TooLarge,
    /// Its run was played by other rules than this version's.
    OtherVersion,
    /// Its Daily has begun nowhere yet.
    Future,
}

impl LinkRefusal {
    /// The text in `locales/` that tells a player so.
    pub fn text_key(self) -> &'static str {
        match self {
            Self::Broken => "link-refused-broken",
            Self::TooLarge => "link-refused-too-large",
            Self::OtherVersion => "link-refused-other-version",
            Self::Future => "link-refused-future",
        }
    }
}

impl From<Rejection> for LinkRefusal {
    fn from(rejection: Rejection) -> Self {
        match rejection {
            Rejection::Refused(Refusal::TooLarge) => Self::TooLarge,
            Rejection::Refused(Refusal::Newer(_)) | Rejection::Unofficial => Self::OtherVersion,
            Rejection::Refused(_) => Self::Broken,
            Rejection::Future(_) => Self::Future,
        }
    }
}

impl Link {
    /// Of a fragment: twice the largest that the game makes.
    pub const MAX_BYTES: usize = 32 << 10;

    /// With its `#`.
    pub fn to_fragment(&self) -> String {
        let ghost = self.ghost.as_ref().map(|ghost| {
            let line = ghost.to_text().replace(BEGIN, "").replace('\n', "");
            format!("&{GHOST}{}", line.replace('+', "-").replace('/', "_"))
        });
        format!("{DAILY}{}{}", self.date, ghost.unwrap_or_default())
    }

    /// Of the first link in a text; `None` if it has none.
    pub fn find(text: &str, referee: Referee) -> Option<Result<Self, LinkRefusal>> {
        let (_, rest) = text.split_once(DAILY)?;
        let fragment = rest.split(char::is_whitespace).next().unwrap_or_default();
        Some(Self::parse(fragment, referee))
    }

    fn parse(fragment: &str, referee: Referee) -> Result<Self, LinkRefusal> {
        if fragment.len() > Self::MAX_BYTES {
            return Err(LinkRefusal::TooLarge);
        }
        let (date, rest) = fragment
            .split_at_checked("2026-12-25".len())
            .ok_or(LinkRefusal::Broken)?;
        let date: Date = date.parse().map_err(|_| LinkRefusal::Broken)?;
        if date > referee.today {
            return Err(LinkRefusal::Future);
        }
        // Other keys are passed over: apps add their own, and so may a later version.
        let Some(run) = rest.split('&').find_map(|it| it.strip_prefix(GHOST)) else {
            return Ok(Self { date, ghost: None });
        };
        let text = BEGIN.to_owned() + &run.replace('-', "+").replace('_', "/");
        let ghost = Some(referee.check(text.as_bytes())?)
            .filter(|ghost| ghost.challenge() == Challenge::Daily(date))
            .ok_or(LinkRefusal::Broken)?;
        Ok(Self {
            date,
            ghost: Some(ghost),
        })
    }
}
