//! `/help`, made from the list of commands.

use crate::action::Action;
use crate::card::{Card, Line};
use crate::commands::{Command, Who};
use crate::handler::Turn;

impl Turn<'_> {
    /// The players' commands are on its first page, and the staff's on the second.
    pub(in crate::handler) fn help(&self, page: usize) -> Card {
        let say = &self.say;
        let is_for_staff = page > 0;
        let is_listed =
            |it: &Command| matches!(it.who(), Who::Staff | Who::Managers) == is_for_staff;
        let lines = Command::all().filter(is_listed).map(|command| {
            Line::default()
                .bold(format!("/{}", command.name(&say.texts)))
                .details([command.about(&say.texts)])
        });
        if is_for_staff {
            return Card::new(say.get("bot-help-staff"), "icons/wrench")
                .line(say.get("bot-help-staff-about"))
                .lines(lines)
                .row([say.button("button-back", Action::run(Command::Help))]);
        }
        Card::new(say.get("valley-title"), "icons/valley")
            .line(say.get("bot-help-about"))
            .lines(lines)
            .row([
                say.button_to(Command::Claim).main(),
                say.button_to(Command::Plant),
                say.button_to(Command::Shop),
                say.button("bot-help-staff", Action::Run(Command::Help, 1)),
            ])
    }
}
