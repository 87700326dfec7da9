//! From a command or a button to the function that carries it out.

use std::collections::BTreeMap;

use i18n::Language;
use valley::pack::AreaType;
use valley::workshop::{Address, Editor};

use super::{Outcome, Turn, action_of};
use crate::action::Action;
use crate::card::{Card, Reply};
use crate::commands::{Command, Who, text};
use crate::ids;
use crate::request::{Args, Input, Request};
use crate::store::Hold;
use crate::words::texts;

pub(super) enum Task {
    Command {
        command: Command,
        /// `None` where they do not fit its options.
        args: Option<Args>,
        /// For one that was typed, those that have its name.
        languages: &'static [Language],
    },
    Press(Action),
    Submit(Action, BTreeMap<String, String>),
}

impl Task {
    pub(super) fn of(request: &Request, language: Language) -> Result<Self, Box<Card>> {
        Ok(match &request.input {
            Input::Command(command, args) | Input::Suggest(command, args, _) => Self::Command {
                command: *command,
                args: Some(args.clone()),
                languages: &[],
            },
            Input::Typed(typed) => {
                let parsed = text::parse(typed).map_err(|nearest| {
                    Card::refusal(texts(language).with("bot-no-command", &[("name", nearest)]))
                })?;
                Self::Command {
                    command: parsed.command,
                    args: parsed.args,
                    languages: parsed.languages,
                }
            }
            Input::Press(id) => Self::Press(action_of(id, request, language)?),
            Input::Submit(id, answers) => {
                Self::Submit(action_of(id, request, language)?, answers.clone())
            }
        })
    }

    fn who(&self) -> Who {
        match self {
            Self::Command { command, .. } => command.who(),
            Self::Press(action) | Self::Submit(action, _) => action.who(),
        }
    }

    pub(super) fn args(&self) -> Option<&Args> {
        match self {
            Self::Command { args, .. } => args.as_ref(),
            _ => None,
        }
    }

    /// Staff may change anything, and a player only themselves and whoever they name.
    pub(super) fn hold(&self, request: &Request) -> Hold {
        if self.is_for_staff() {
            return Hold::Guild;
        }
        let named = match self {
            Self::Press(Action::Accept(seller, _) | Action::EndTrade(seller, _)) => Some(*seller),
            _ => self.args().and_then(Args::member),
        };
        Hold::Members(named.into_iter().chain([request.asker.id]).collect())
    }

    pub(super) fn is_for_staff(&self) -> bool {
        matches!(self.who(), Who::Staff | Who::Managers)
    }
}

impl Turn<'_> {
    pub(super) async fn carry_out(&mut self, task: &Task) -> Outcome<Reply> {
        self.admit(task.who())?;
        let reply = match task {
            Task::Command { command, args, .. } => {
                let args = args.as_ref().ok_or_else(|| self.misused(*command))?;
                match self.command(*command, args, 0).await? {
                    Reply::Card(card) if command.is_private() => Reply::Aside(card),
                    reply => reply,
                }
            }
            Task::Press(action) => {
                self.count_press(action).await?;
                self.press(action).await?
            }
            Task::Submit(action, answers) => self.submit(action, answers).await?,
        };
        self.save_me().await?;
        Ok(reply)
    }

    async fn count_press(&mut self, action: &Action) -> Outcome<()> {
        if let Input::Press(id) = &self.request.input
            && action.counts_once()
            && !self.tx.is_first(&ids::digest(id), self.request.now).await?
        {
            return Err(self.told("bot-done-already"));
        }
        Ok(())
    }

    async fn command(&mut self, command: Command, args: &Args, page: usize) -> Outcome<Reply> {
        if args.names_a_bot() {
            return Err(self.told("bot-not-a-bot"));
        }
        let mut required = command.parameters().into_iter().filter(|it| it.is_required);
        if required.any(|it| !args.0.contains_key(it.name)) {
            return Err(self.misused(command));
        }
        Ok(Reply::Card(match command {
            Command::Claim => self.claim().await?,
            Command::Plant => self.trip_command(AreaType::Farm, args)?,
            Command::Mine => self.trip_command(AreaType::Mine, args)?,
            Command::Fish => self.trip_command(AreaType::Lagoon, args)?,
            Command::Fight => self.trip_command(AreaType::Fight, args)?,
            Command::Profile => self.profile(args.member()).await?,
            Command::Bag => self.bag(page),
            Command::Item => self.item_command(args)?,
            Command::Cooldowns => self.cooldowns(page),
            Command::Shop => self.shop(page).await?,
            Command::Buy => self.buy_command(args).await?,
            Command::Sell => self.sell_command(args)?,
            Command::Craft => self.craft_command(args, page)?,
            Command::Open => self.open(self.maybe_named_item(args)?)?,
            Command::Eat => self.eat(self.maybe_named_item(args)?)?,
            Command::Equip => self.equip(&self.named_piece(args)?, false)?,
            Command::Mutate => self.mutate_command(args)?,
            Command::Repair => self.repair_command(args)?,
            Command::Requests => self.requests(),
            Command::Title => self.title_command(args, page)?,
            Command::Give => self.give(args).await?,
            Command::Trade => self.propose(args).await?,
            Command::Top => self.top_command(args).await?,
            Command::Score if args.0.is_empty() => return Ok(self.score_form()),
            Command::Score => self.score().await?,
            Command::Daily => self.daily_command(args).await?,
            Command::Help => self.help(page),
            Command::ForgetMe => self.ask_to_forget(),
            Command::Create(editor) => self.create(editor, args).await?,
            Command::Edit(editor) => self.edit_command(editor, args).await?,
            Command::AreaLevel => self.level_command(args).await?,
            Command::EntryList => self.list_command(args)?,
            Command::EntryDelete => self.delete(args).await?,
            Command::PackImport => self.import(args).await?,
            Command::PackExport => self.export()?,
            Command::StaffGive | Command::StaffTake => self.adjust(command, args).await?,
            Command::Restock => self.restock(args).await?,
            Command::Reset => self.reset(args).await?,
            Command::ResetAll => return Ok(self.reset_form()),
            Command::StaffLog => self.staff_log(page).await?,
            Command::Setup => self.setup(args).await?,
        }))
    }

    async fn press(&mut self, action: &Action) -> Outcome<Reply> {
        Ok(Reply::Card(match action {
            Action::Run(command, page) => {
                return self.command(*command, &Args::default(), *page).await;
            }
            Action::Go(to) => self.set_out(&self.plan_for(to)?)?,
            Action::QuickRun(to) => self.quick_run(&self.plan_for(to)?)?,
            Action::Pick { seed, round, spot } => self.pick(*seed, *round, *spot)?,
            Action::Item(item, copy) => self.item_card(&self.piece_for(item, *copy)?)?,
            Action::Offer(offer) => self.offer_card(&self.offer_for(offer)?).await?,
            Action::Deal(deal, terms) => self.deal(deal, terms).await?,
            Action::Recipe(item) => self.recipe_card(&self.item_for(item)?)?,
            Action::Open(item) => self.open(Some(self.item_for(item)?))?,
            Action::Eat(item) => self.eat(Some(self.item_for(item)?))?,
            Action::Equip(item, copy) => self.equip(&self.piece_for(item, *copy)?, true)?,
            Action::Mutations(copy, page) => self.mutations(*copy, *page)?,
            Action::PutOff(request) => self.put_off(request)?,
            Action::WearTitle(title) => self.title_pressed(title.as_ref())?,
            Action::Accept(seller, number) => self.accept(*seller, *number).await?,
            Action::EndTrade(seller, number) => self.end_trade(*seller, *number).await?,
            Action::Top(measure, page) => self.top(*measure, *page).await?,
            Action::Daily(date, page) => self.daily(*date, *page).await?,
            Action::Race(date, member) => return self.race(*date, *member).await,
            Action::ScoreForm => return Ok(self.score_form()),
            Action::Forget => self.forget().await?,
            Action::Entries(editor, page) => self.entries(*editor, *page),
            Action::EditEntry(editor, key, level) => {
                let address = self.address_for(*editor, key, *level)?;
                self.open_editor(address, None).await?
            }
            Action::NewOffer(item) => self.new_offer(Some(self.item_for(item)?)).await?,
            Action::DraftForm(draft, index) => return self.draft_form(*draft, *index).await,
            Action::SaveDraft(draft) => self.save_draft(*draft).await?,
            Action::CancelDraft(draft) => self.cancel_draft(*draft).await?,
            Action::ResetForm => return Ok(self.reset_form()),
        }))
    }

    async fn submit(
        &mut self,
        action: &Action,
        answers: &BTreeMap<String, String>,
    ) -> Outcome<Reply> {
        Ok(Reply::Card(match action {
            Action::ScoreForm => self.score().await?,
            Action::DraftForm(draft, index) => self.fill_draft(*draft, *index, answers).await?,
            Action::ResetForm => self.reset_everybody(answers).await?,
            _ => return Err(self.told("bot-gone")),
        }))
    }

    fn address_for(
        &self,
        editor: Editor,
        key: &valley::ShortId,
        level: Option<u32>,
    ) -> Outcome<Address> {
        let outer = if level.is_some() {
            Editor::Area
        } else {
            editor
        };
        let keys = self.world.addresses(outer).into_iter().map(|it| it.key);
        let key = self.still_there(key.among(keys))?;
        Ok(Address { editor, key, level })
    }
}
