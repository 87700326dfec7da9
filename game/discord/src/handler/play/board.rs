//! `/requests`: the villagers' notice board.

use valley::pack::Request;
use valley::{RequestKey, ShortId};

use crate::action::{Action, Deal};
use crate::card::{Button, Card, Line, Tone};
use crate::commands::Command;
use crate::handler::{Outcome, Turn};

const MAX_WORDS: usize = 200;
const MAX_THINGS: usize = 4;

impl Turn<'_> {
    pub(in crate::handler) fn requests(&self) -> Card {
        let say = &self.say;
        let mut glance = self.glance();
        let requests = glance.visit().requests(&self.me.board);
        let mut card = Card::new(say.get("valley-tab-board"), "icons/letter")
            .lines(requests.is_empty().then(|| say.get("valley-no-requests")));
        for request in requests {
            let (name, id) = (say.name(&request.name), || ShortId::of(&request.key));
            let is_met = self
                .glance()
                .visit()
                .deliver(&mut self.me.board.clone(), &request.key)
                .is_ok();
            let deliver = self.dealing(Deal::Deliver(id()));
            let deliver = Button::new(say.about("bot-deliver", &name), deliver);
            card = card.field(name, self.note(request)).row([
                deliver.tone(if is_met { Tone::Good } else { Tone::Plain }),
                say.button("bot-put-off", Action::PutOff(id())),
            ]);
        }
        card.row([say.button_to(Command::Bag)])
    }

    fn note(&self, request: &Request) -> Vec<Line> {
        let say = &self.say;
        let words = say.texts.brief(&say.prose(&request.description), MAX_WORDS);
        let mut lines = vec![Line::of(say.villager_icon(request)).text(words)];
        let coins = request.wants.coins;
        lines.extend((coins > 0).then(|| Line::of("icons/acorn").text(say.acorns(coins))));
        lines.extend(say.first_of(&request.wants.items, MAX_THINGS, |it| self.need_line(it)));
        let xp = (request.xp > 0).then(|| say.counted("valley-xp", request.xp));
        lines.push(Line::default().bold(say.get("valley-thanks")).details(xp));
        lines.extend(say.first_of(&request.rewards, MAX_THINGS, |it| say.reward_line(it)));
        lines
    }

    pub(super) fn request_for(&self, id: &ShortId) -> Outcome<RequestKey> {
        self.still_there(id.among(self.catalogue().requests.keys()).cloned())
    }

    pub(super) fn deliver(&mut self, id: &ShortId) -> Outcome {
        let key = self.request_for(id)?;
        let (before, mut board) = (self.me.player.clone(), self.me.board.clone());
        let thanks = self.perform(|visit| visit.deliver(&mut board, &key))?;
        self.me.board = board;
        let thanks = self.won(&thanks);
        let (say, request) = (&self.say, &self.catalogue().requests[&key]);
        let xp = Line::of("icons/sparkle").text(say.counted("valley-xp", request.xp));
        let back = say.button("valley-more-requests", Action::run(Command::Requests));
        Ok(
            Card::new(say.get("valley-thank-you"), say.villager_icon(request))
                .tone(Tone::Good)
                .lines(thanks)
                .lines((request.xp > 0).then_some(xp))
                .lines(self.level_ups(&before))
                .row([back.main(), say.button_to(Command::Profile)]),
        )
    }

    pub(in crate::handler) fn put_off(&mut self, id: &ShortId) -> Outcome {
        let key = self.request_for(id)?;
        let mut board = self.me.board.clone();
        self.perform(|visit| visit.put_off(&mut board, &key))?;
        self.me.board = board;
        let villager = self.say.name(&self.catalogue().requests[&key].name);
        Ok(self
            .requests()
            .news(self.say.about("bot-was-put-off", &villager)))
    }
}
