//! Turns a request into a reply, in one transaction. It knows no transport.

mod dispatch;
mod fetched;
mod lookup;
mod paging;
mod play;
mod say;
mod staff;
mod stop;
mod suggestions;
mod turn;

use std::num::NonZeroU32;
use std::sync::Arc;

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use i18n::Language;

use self::dispatch::Task;
use self::fetched::Fetched;
use self::stop::Stop;
use self::turn::Turn;
use crate::action::Action;
use crate::card::{Card, Reply};
use crate::commands::text;
use crate::ids::{GuildId, UserId};
use crate::request::{Input, Outside, Request};
use crate::store::{Guild, Store, Tx};
use crate::words::texts;
use crate::world::{World, Worlds};

pub(crate) struct Bot {
    pub(crate) store: Store,
    worlds: Worlds,
    /// Autocomplete, which is `true` in the key, has an allowance of its own.
    rates: DefaultKeyedRateLimiter<(UserId, bool)>,
}

impl Bot {
    /// `rate` is how many requests a user may make in a minute.
    pub(crate) fn new(store: Store, rate: NonZeroU32) -> Self {
        Self {
            store,
            worlds: Worlds::new(),
            rates: RateLimiter::keyed(Quota::per_minute(rate)),
        }
    }

    /// What follows the guild's prefix, if the message is a command.
    pub(crate) async fn command_in(&self, guild: GuildId, message: &str) -> Option<String> {
        if !text::may_be_a_command(message) {
            return None;
        }
        let stored = async { self.store.peek(guild).await?.guild().await };
        let stored = stored
            .await
            .inspect_err(|error| tracing::error!("{error:#}"));
        let command = message.strip_prefix(&stored.ok()?.settings.prefix)?;
        text::begins_with_a_name(command).then(|| command.into())
    }

    /// Nothing is answered before it is stored.
    pub(crate) async fn handle(&self, request: &Request, outside: &impl Outside) -> Reply {
        let language = request.asker.language.unwrap_or(request.guild_language);
        let is_suggestion = matches!(request.input, Input::Suggest(..));
        let is_too_fast = self
            .rates
            .check_key(&(request.asker.id, is_suggestion))
            .is_err();
        let reply = match &request.input {
            _ if is_too_fast => Ok(Reply::TooFast(told(language, "bot-too-fast"))),
            Input::Suggest(command, args, option) => {
                let suggestions = self.suggest(request, *command, args, option).await;
                suggestions.map(Reply::Suggestions)
            }
            _ => match Task::of(request, language) {
                Ok(task) => self.take_turn(request, &task, outside).await,
                Err(card) => Ok(Reply::Aside(*card)),
            },
        };
        reply.unwrap_or_else(|error| {
            tracing::error!(guild = %request.guild, request = request.id, "{error:#}");
            Reply::Aside(told(language, "bot-broken"))
        })
    }

    async fn take_turn(
        &self,
        request: &Request,
        task: &Task,
        outside: &impl Outside,
    ) -> anyhow::Result<Reply> {
        let fetched = Fetched::for_task(task, request, outside).await;
        let mut tx = self.store.begin(request.guild, task.hold(request)).await?;
        let is_first = tx.is_first(&request.id.to_string(), request.now).await?;
        let guild = tx.guild().await?;
        if !guild.is_joined {
            tx.join().await?;
        }
        let world = self.world(&mut tx, request.guild, &guild).await?;
        let mut turn = Turn::begin(request, task, tx, guild.settings, world, fetched).await?;
        if !is_first {
            return Ok(Reply::Repeated(Card::refusal(
                turn.say.get("bot-done-already"),
            )));
        }
        // A refusal undoes all but the record that the request was handled.
        turn.tx.mark().await?;
        let reply = match turn.carry_out(task).await {
            Ok(reply) => reply,
            Err(stop) => {
                turn.tx.undo_to_mark().await?;
                Reply::Aside(turn.explain(stop)?)
            }
        };
        turn.tx.commit().await?;
        Ok(reply)
    }

    pub(crate) async fn world(
        &self,
        tx: &mut Tx,
        id: GuildId,
        guild: &Guild,
    ) -> anyhow::Result<Arc<World>> {
        if let Some(world) = self.worlds.get(id, guild.revision) {
            return Ok(world);
        }
        let pack = tx.pack().await?.map(Vec::from);
        let world = slowly(|| World::new(pack, guild.settings.uses_base));
        self.worlds.keep(id, guild.revision, world.clone());
        Ok(world)
    }

    /// Drops the rates of those who have gone quiet.
    pub(crate) fn tidy(&self) {
        self.rates.retain_recent();
    }
}

type Outcome<T = Card> = Result<T, Stop>;

fn told(language: Language, key: &str) -> Card {
    Card::refusal(texts(language).get(key))
}

/// For work that may take long, so that other requests are still answered or deferred in time.
fn slowly<T>(work: impl FnOnce() -> T) -> T {
    tokio::task::block_in_place(work)
}

/// The button's action, unless it is somebody else's.
fn action_of(id: &str, request: &Request, language: Language) -> Result<Action, Box<Card>> {
    match Action::from_id(id) {
        Some((owner, action)) if owner == request.asker.id => Ok(action),
        Some((_, Action::Accept(..) | Action::EndTrade(..))) => {
            Err(told(language, "bot-trade-not-yours").into())
        }
        Some(_) => Err(told(language, "bot-not-yours").into()),
        None => Err(told(language, "bot-gone").into()),
    }
}
