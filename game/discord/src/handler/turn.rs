//! One request while it is carried out: its transaction, its guild's world and its asker.

use std::sync::Arc;

use i18n::Language;
use jiff::Timestamp;
use twilight_model::guild::Permissions;
use valley::pack::Reward;
use valley::{Catalogue, Player, Refusal, Visit};

use super::Outcome;
use super::dispatch::Task;
use super::fetched::Fetched;
use super::say::{ACORNS_A_SEED, Say};
use crate::card::{Card, Line, Span};
use crate::commands::Who;
use crate::ids::UserId;
use crate::member::Member;
use crate::request::Request;
use crate::roles::allows;
use crate::settings::Settings;
use crate::store::{Saved, Tx};
use crate::world::World;

/// Of one member as stored: some eight thousand things that do not stack.
const MAX_MEMBER_BYTES: usize = 512 << 10;

pub(super) struct Turn<'a> {
    pub(super) request: &'a Request,
    pub(super) tx: Tx,
    pub(super) settings: Settings,
    pub(super) world: Arc<World>,
    pub(super) say: Say,
    pub(super) fetched: Fetched,
    pub(super) me: Member,
    /// As the turn found them.
    me_before: Saved,
    /// Somebody who only looks round is never stored.
    is_stored: bool,
}

/// A copy of a player to try things on.
pub(super) struct Glance {
    catalogue: Arc<Catalogue>,
    player: Player,
    now: Timestamp,
}

impl Glance {
    pub(super) fn new(world: &World, player: &Player, now: Timestamp) -> Self {
        Self {
            catalogue: world.catalogue().clone(),
            player: player.clone(),
            now,
        }
    }

    pub(super) fn visit(&mut self) -> Visit<'_> {
        self.catalogue.visit(&mut self.player, self.now)
    }
}

fn newcomer(id: UserId) -> Saved {
    Saved {
        id,
        name: String::new(),
        member: Member::newcomer(),
    }
}

/// A typed command says no language, so its name must, or else what is known of the asker.
fn language(request: &Request, task: &Task, member: &Member) -> Language {
    let known = member.language.as_ref().and_then(|code| code.parse().ok());
    let usual = (request.asker.language.or(known)).unwrap_or(request.guild_language);
    match task {
        Task::Command { languages, .. } => match languages {
            [Language::English, ..] => usual,
            [.., last] if !languages.contains(&usual) => *last,
            _ => usual,
        },
        _ => usual,
    }
}

impl<'a> Turn<'a> {
    pub(super) async fn begin(
        request: &'a Request,
        task: &Task,
        mut tx: Tx,
        settings: Settings,
        world: Arc<World>,
        fetched: Fetched,
    ) -> anyhow::Result<Self> {
        let stored = tx.member(request.asker.id).await?;
        let is_stored = stored.is_some();
        let me_before = stored.unwrap_or_else(|| newcomer(request.asker.id));
        Ok(Self {
            say: Say::new(language(request, task, &me_before.member), &world),
            me: me_before.member.clone(),
            request,
            tx,
            settings,
            world,
            fetched,
            me_before,
            is_stored,
        })
    }

    pub(super) fn catalogue(&self) -> &Catalogue {
        self.world.catalogue()
    }

    pub(super) fn glance(&self) -> Glance {
        Glance::new(&self.world, &self.me.player, self.request.now)
    }

    pub(super) fn perform<T>(
        &mut self,
        operation: impl FnOnce(&mut Visit) -> Result<T, Refusal>,
    ) -> Outcome<T> {
        let catalogue = self.world.catalogue();
        let done = catalogue
            .visit(&mut self.me.player, self.request.now)
            .perform(operation)?;
        let amount = self.me.player.take_seeds().saturating_mul(ACORNS_A_SEED);
        let mut visit = catalogue.visit(&mut self.me.player, self.request.now);
        visit.grant(&Reward::Coins { amount });
        Ok(done)
    }

    /// The lines that tell of rewards. A role that is won again is granted again.
    pub(super) fn won(&mut self, rewards: &[Reward]) -> Vec<Line> {
        for reward in rewards {
            if let Reward::Role { role_id } = reward
                && let Some(role) = self.settings.role_of(role_id)
            {
                self.me.roles_won.remove(&role);
            }
        }
        self.say.rewards(rewards)
    }

    pub(super) fn permissions(&self) -> Permissions {
        let asker = &self.request.asker;
        let roles = self.fetched.roles.as_ref();
        let by_roles = || Some(roles?.permissions_of(asker.id, &asker.roles));
        asker
            .permissions
            .or_else(by_roles)
            .unwrap_or(Permissions::empty())
    }

    pub(super) fn admit(&self, who: Who) -> Outcome<()> {
        let channels = &self.settings.channels;
        let is_here = |channel| channels.contains(channel);
        match who {
            Who::Staff if !is_staff(self.request, self.permissions(), &self.settings) => {
                Err(self.told("bot-staff-only"))
            }
            Who::Managers if !allows(self.permissions(), Permissions::MANAGE_GUILD) => {
                Err(self.told("bot-managers-only"))
            }
            Who::Players if !channels.is_empty() && !self.request.channels.iter().any(is_here) => {
                let line = Line::from(self.say.get("bot-wrong-channel"));
                let places = channels.iter().copied().map(Span::Channel);
                Err(Card::refusal(places.fold(line, Line::span)).into())
            }
            _ => Ok(()),
        }
    }

    /// Any member but the asker.
    pub(super) async fn other(&mut self, id: UserId) -> Outcome<Saved> {
        Ok(self.tx.member(id).await?.unwrap_or_else(|| newcomer(id)))
    }

    /// `before` is the player as they were. One who is past the limit may still shrink.
    pub(super) async fn save(&mut self, mut saved: Saved, before: &Player) -> Outcome<()> {
        let titles = saved.member.player.titles().iter();
        let roles: Vec<_> = titles.filter_map(|it| self.settings.role_of(it)).collect();
        for role in roles {
            if !self.settings.staff_roles.contains(&role) && saved.member.roles_won.insert(role) {
                self.tx.queue_grant(saved.id, role).await?;
            }
        }
        let has_grown = saved.member.player.copies().len() > before.copies().len();
        if self.tx.save_member(&saved).await? > MAX_MEMBER_BYTES && has_grown {
            return Err(self.told("bot-bag-too-large"));
        }
        Ok(())
    }

    /// For one who has changed nothing of their own, but must be named in a ranking.
    pub(super) fn remember_me(&mut self) {
        self.is_stored = true;
    }

    /// After their row has been deleted.
    pub(super) fn start_me_afresh(&mut self) {
        self.me_before = newcomer(self.request.asker.id);
        self.me = self.me_before.member.clone();
        self.is_stored = false;
    }

    pub(super) async fn save_me(&mut self) -> Outcome<()> {
        if !self.is_stored && self.me == self.me_before.member {
            return Ok(());
        }
        let asker = &self.request.asker;
        let mut me = Saved {
            id: asker.id,
            name: self.say.named(None, &asker.name),
            member: self.me.clone(),
        };
        if let Some(language) = asker.language {
            me.member.language = Some(language.to_string());
        }
        // `/setup` may have made one of their titles a role since.
        let may_be_owed = !self.settings.title_roles.is_empty();
        if me != self.me_before || may_be_owed {
            let before = self.me_before.member.player.clone();
            self.save(me, &before).await?;
        }
        Ok(())
    }
}

pub(super) fn is_staff(request: &Request, permissions: Permissions, settings: &Settings) -> bool {
    let mut roles = request.asker.roles.iter();
    allows(permissions, Permissions::MANAGE_GUILD)
        || roles.any(|role| settings.staff_roles.contains(role))
}
