//! `/setup`.

use std::collections::BTreeSet;

use super::titles_given;
use crate::card::{Card, Line, Span};
use crate::commands::Command;
use crate::commands::text::MAX_PREFIX;
use crate::handler::{Outcome, Turn, slowly};
use crate::ids::RoleId;
use crate::request::{Arg, Args};
use crate::words::plain;
use crate::world::World;

/// Of staff roles, of channels, and of titles that are roles.
const MAX_EACH: usize = 25;

fn toggle<T: Ord>(set: &mut BTreeSet<T>, member: Option<T>) {
    if let Some(member) = member.filter(|it| !set.remove(it)) {
        set.insert(member);
    }
}

impl Turn<'_> {
    pub(in crate::handler) async fn setup(&mut self, args: &Args) -> Outcome {
        if args.0.is_empty() {
            return Ok(self.settings_card());
        }
        // It is in nobody's list of roles, so it would make nobody staff.
        if args.role("staff-role") == Some(self.request.guild.cast()) {
            return Err(self.told("bot-not-everyone"));
        }
        toggle(&mut self.settings.staff_roles, args.role("staff-role"));
        toggle(&mut self.settings.channels, args.channel());
        if let Some(prefix) = args.text("prefix") {
            self.set_prefix(prefix)?;
        }
        if let Some(uses_base) = args.flag("base-pack") {
            self.set_base(uses_base)?;
        }
        match (args.text("title"), args.role("role")) {
            (Some(title), role) => self.set_title(title, role)?,
            (None, Some(_)) => return Err(self.told("bot-role-needs-title")),
            (None, None) => {}
        }
        let settings = &self.settings;
        let sizes = [
            settings.staff_roles.len(),
            settings.channels.len(),
            settings.title_roles.len(),
        ];
        if sizes.iter().any(|&size| size > MAX_EACH) {
            return Err(Card::refusal(self.say.counted("bot-too-many", MAX_EACH as u64)).into());
        }
        self.tx.revise(&self.settings, self.request.id).await?;
        self.log(Command::Setup, &changes(args), None, "").await?;
        Ok(self.settings_card().news(self.say.get("bot-saved")))
    }

    fn set_prefix(&mut self, prefix: &str) -> Outcome<()> {
        let is_spaced = prefix.contains(|c: char| c.is_whitespace() || c.is_control());
        if is_spaced || prefix.chars().count() > MAX_PREFIX {
            return Err(
                Card::refusal(self.say.counted("bot-bad-prefix", MAX_PREFIX as u64)).into(),
            );
        }
        self.settings.prefix = prefix.into();
        Ok(())
    }

    fn set_base(&mut self, uses_base: bool) -> Outcome<()> {
        let world = slowly(|| World::new(self.world.pack().map(Vec::from), uses_base));
        if let Some(objection) = world.0.skipped().first() {
            return Err(self.objected(self.say.get("bot-needs-base").into(), objection));
        }
        self.settings.uses_base = uses_base;
        self.enter(world);
        Ok(())
    }

    /// With no role, the title is only a title again.
    fn set_title(&mut self, typed: &str, role: Option<RoleId>) -> Outcome<()> {
        let given = titles_given(self.catalogue());
        let is_it = |it: &&String| *it == typed || plain(&self.say.title(it)) == plain(typed);
        let title = self.settings.title_roles.keys().chain(given).find(is_it);
        let unknown = || self.told_about("bot-no-such-title", &self.say.named(None, typed));
        let title = title.cloned().ok_or_else(unknown)?;
        match role {
            Some(role) => {
                self.vet_role(role)?;
                self.settings.title_roles.insert(title, role);
            }
            None => drop(self.settings.title_roles.remove(&title)),
        }
        Ok(())
    }

    fn settings_card(&self) -> Card {
        let (say, settings) = (&self.say, &self.settings);
        let listed = |spans: Vec<Span>, otherwise: &str| match spans.is_empty() {
            true => say.get(otherwise).into(),
            false => Line { icon: None, spans },
        };
        let staff = settings
            .staff_roles
            .iter()
            .copied()
            .map(Span::Role)
            .collect();
        let channels = settings
            .channels
            .iter()
            .copied()
            .map(Span::Channel)
            .collect();
        let titles = settings.title_roles.iter().map(|(title, &role)| {
            Line::of("icons/ribbon")
                .bold(say.title(title))
                .text("→")
                .span(Span::Role(role))
        });
        Card::new(say.get("bot-settings"), "icons/gear")
            .line(say.get("bot-settings-about"))
            .lines(titles)
            .field(
                say.get("bot-staff-roles"),
                [listed(staff, "bot-no-staff-roles")],
            )
            .field(
                say.get("bot-channels"),
                [listed(channels, "bot-any-channel")],
            )
            .fact(say.get("bot-prefix"), settings.prefix.clone())
            .fact(
                say.get("workshop-base"),
                say.get(if settings.uses_base {
                    "bot-yes"
                } else {
                    "bot-no"
                }),
            )
    }
}

fn changes(args: &Args) -> String {
    let change = |(name, arg): (&&str, &Arg)| match arg {
        Arg::Text(text) => format!("{name}:{text}"),
        Arg::Flag(flag) => format!("{name}:{flag}"),
        Arg::Role(id) => format!("{name}:{id}"),
        Arg::Channel(id) => format!("{name}:{id}"),
        _ => name.to_string(),
    };
    Vec::from_iter(args.0.iter().map(change)).join(" ")
}
