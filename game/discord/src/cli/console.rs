//! `farm-bot console`: the same handler, in a pretend guild.

use std::io::{self, Write};
use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use i18n::Language;
use jiff::{SignedDuration, Timestamp};
use twilight_model::guild::Permissions;

use super::{Places, terminal};
use crate::card::{Card, Reply};
use crate::handler::Bot;
use crate::ids::{ChannelId, GuildId, RoleId, UserId};
use crate::request::{Asker, Input, Outside, Request, Typed, Unfetched, Upload};
use crate::roles::Roles;
use crate::store::Store;
use crate::words::texts;

#[derive(clap::Args)]
pub(super) struct Options {
    /// The pretend guild
    #[arg(long, value_name = "ID", default_value = "1")]
    guild: GuildId,
    /// Who you are at first: the guild's owner
    #[arg(long, value_name = "ID", default_value = "1")]
    user: UserId,
    /// en, pt, es, or another folder of --locales [default: the system's]
    #[arg(long, value_name = "LANG")]
    lang: Option<String>,
}

struct Console {
    bot: Bot,
    guild: GuildId,
    owner: UserId,
    user: UserId,
    roles: Vec<RoleId>,
    language: Language,
    /// How far `:wait` has put the clock on.
    waited: SignedDuration,
    /// The ids of the buttons last shown.
    buttons: Vec<String>,
}

pub(super) async fn run(places: &Places, options: Options) -> Result<()> {
    let system = ["LC_ALL", "LANG"]
        .into_iter()
        .filter_map(|it| std::env::var(it).ok());
    let mut console = Console {
        bot: Bot::new(Store::open(&places.database()?).await?, NonZeroU32::MAX),
        guild: options.guild,
        owner: options.user,
        user: options.user,
        roles: Vec::new(),
        language: options
            .lang
            .as_deref()
            .map_or_else(|| Language::preferred(system), overrides::spoken_or_exit),
        waited: SignedDuration::ZERO,
        buttons: Vec::new(),
    };
    console.say("console-welcome")?;
    while let Some(line) = terminal::prompt(&format!("\n@{} > ", console.user))? {
        match (line.strip_prefix(':'), line.parse::<usize>()) {
            _ if line.is_empty() => {}
            (Some("quit" | "q"), _) => break,
            (Some(order), _) if console.obey(order).is_some() => {}
            (Some(_), _) => console.say("console-welcome")?,
            (None, Ok(number)) => match console.buttons.get(number.wrapping_sub(1)) {
                Some(id) => console.send(Input::Press(id.clone())).await?,
                None => console.say("console-no-button")?,
            },
            (None, Err(_)) => console.send(Input::Typed(typed(&line))).await?,
        }
    }
    console.bot.store.close().await;
    Ok(())
}

/// A last `< PATH` attaches that file.
fn typed(line: &str) -> Typed {
    let (text, path) = line.split_once(" < ").unwrap_or((line, ""));
    let path = path.trim().trim_matches(['"', '\'']);
    let upload = Path::new(path).file_name().map(|name| Upload {
        name: name.to_string_lossy().into(),
        address: path.into(),
    });
    Typed {
        text: text.trim_start_matches(['/', '!']).into(),
        upload,
        ..Typed::default()
    }
}

impl Console {
    fn say(&self, key: &str) -> io::Result<()> {
        writeln!(io::stdout(), "{}", texts(self.language).get(key))
    }

    /// `None` for what is no order.
    fn obey(&mut self, order: &str) -> Option<()> {
        match order.split_whitespace().collect::<Vec<_>>()[..] {
            ["as", user, ref roles @ ..] => {
                let roles = roles
                    .iter()
                    .map(|role| role.trim_start_matches(['@', '&']).parse().ok());
                self.roles = roles.collect::<Option<_>>()?;
                self.user = user.trim_start_matches('@').parse().ok()?;
            }
            ["lang", code] => self.language = code.parse().ok()?,
            ["wait", time] => {
                let time: SignedDuration = time.parse().ok()?;
                let is_sensible = (0..24 * 366).contains(&time.as_hours());
                self.waited += is_sensible.then_some(time)?;
            }
            _ => return None,
        }
        Some(())
    }

    async fn send(&mut self, mut input: Input) -> Result<()> {
        loop {
            match self.bot.handle(&self.request(input), self).await {
                Reply::Form(form) => {
                    let answers = terminal::fill(&form, texts(self.language))?;
                    input = Input::Submit(form.action.id_for(self.user), answers);
                }
                reply => return reply.into_card().map_or(Ok(()), |card| self.show(&card)),
            }
        }
    }

    fn request(&self, input: Input) -> Request {
        let is_owner = self.user == self.owner;
        let now = Timestamp::now();
        Request {
            // Like Discord's, each is greater than the last.
            id: now.as_nanosecond() as u64,
            now: now + self.waited,
            guild: self.guild,
            channels: vec![ChannelId::new(1)],
            asker: Asker {
                id: self.user,
                name: texts(self.language)
                    .with("console-player", &[("name", &self.user.to_string())]),
                roles: self.roles.clone(),
                permissions: Some(if is_owner {
                    Permissions::all()
                } else {
                    Permissions::empty()
                }),
                language: Some(self.language),
            },
            guild_language: self.language,
            input,
        }
    }

    /// A card with no buttons leaves the last one's to be pressed, as they would be in Discord.
    fn show(&mut self, card: &Card) -> Result<()> {
        let (text, buttons) = terminal::draw(card, self.user);
        write!(io::stdout(), "{text}")?;
        if !buttons.is_empty() {
            self.buttons = buttons;
        }
        if let Some(file) = &card.file {
            let path = tempfile::tempdir()?.keep().join(&file.name);
            std::fs::write(&path, &file.bytes)?;
            writeln!(io::stdout(), "  📎 {}", path.display())?;
        }
        Ok(())
    }
}

impl Outside for Console {
    async fn roles(&self, guild: GuildId) -> Option<Arc<Roles>> {
        Some(Arc::new(Roles {
            id: guild,
            owner_id: self.owner,
            roles: Vec::new(),
            preferred_locale: None,
        }))
    }

    async fn download(&self, upload: &Upload, max_bytes: usize) -> Result<Vec<u8>, Unfetched> {
        let file = std::fs::File::open(&upload.address);
        match file.and_then(|file| plumbing::files::read_past_limit(file, max_bytes as u64)) {
            Ok(bytes) if bytes.len() > max_bytes => Err(Unfetched::TooLarge),
            read => read.or(Err(Unfetched::Failed)),
        }
    }
}
