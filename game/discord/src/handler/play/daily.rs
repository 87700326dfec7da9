//! `/score` and `/daily`.

use jiff::civil::Date;
use jiff::tz::Offset;
use replay::{Refusal, Rejection, Replay, open_dailies};
use weeding::Challenge;

use super::top::PLACES;
use crate::action::Action;
use crate::card::{Button, Card, Form, Question, Reply};
use crate::handler::paging::Page;
use crate::handler::stop::Stop;
use crate::handler::{Outcome, Turn};
use crate::ids::UserId;
use crate::request::Args;

impl Turn<'_> {
    pub(in crate::handler) fn score_form(&self) -> Reply {
        let question = Question {
            name: "replay",
            label: self.say.get("replay-title"),
            help: Some(self.say.get("bot-score-how")),
            example: Some("GRANDPAS-FARM-REPLAY…"),
            is_required: true,
            is_long: true,
            ..Question::default()
        };
        Reply::Form(Form {
            title: self.say.get("bot-to-score"),
            action: Action::ScoreForm,
            questions: vec![question],
            opener: self.say.get("bring-in-paste"),
        })
    }

    pub(in crate::handler) async fn score(&mut self) -> Outcome {
        let (date, replay) = self.entered_run()?;
        let (me, outcome) = (self.request.asker.id, replay.outcome());
        if !self.tx.claim_run(date, outcome.state_hash, me).await? {
            return Err(self.told("bot-score-taken"));
        }
        let is_best = self
            .tx
            .offer_score(date, me, &replay, self.request.now)
            .await?;
        // So that the ranking below has their name.
        self.remember_me();
        self.save_me().await?;
        let key = if is_best {
            "bot-score-best"
        } else {
            "bot-score-not-best"
        };
        Ok(self
            .daily(date, 0)
            .await?
            .news(self.say.counted(key, outcome.score)))
    }

    /// The run that was sent, if it can be ranked.
    fn entered_run(&mut self) -> Outcome<(Date, Replay)> {
        let judged = self.fetched.replay.take();
        let judged = judged.unwrap_or(Err(Refusal::NotAReplay.into()));
        let replay = judged.map_err(|rejection| self.rejected(&rejection))?;
        match replay.challenge() {
            Challenge::Arcade(_) => Err(self.told("bot-score-arcade")),
            Challenge::Contest(_) => Err(self.told("bot-score-contest")),
            Challenge::Daily(date) if !open_dailies(self.request.now).contains(&date) => {
                Err(self.told_about("bot-score-closed", &self.date(date)))
            }
            Challenge::Daily(_) if !replay.was_played() => Err(self.told("bot-score-unplayed")),
            Challenge::Daily(date) => Ok((date, replay)),
        }
    }

    fn rejected(&self, rejection: &Rejection) -> Stop {
        match rejection {
            Rejection::Refused(Refusal::NotAReplay) => {
                Card::refusal(self.say.get("bot-score-not-a-replay"))
                    .line(self.say.get("bot-score-how"))
                    .into()
            }
            // A form drops the end of what is too long for it.
            Rejection::Refused(refusal @ Refusal::CutShort) => {
                Card::refusal(self.say.get(refusal.text_key()))
                    .line(self.say.get("bot-score-attach"))
                    .into()
            }
            Rejection::Refused(Refusal::Newer(_)) => self.told("bot-score-newer"),
            Rejection::Refused(refusal) => self.told(refusal.text_key()),
            Rejection::Future(date) => self.told_about("bot-score-future", &self.date(*date)),
            _ => self.told("replay-unofficial"),
        }
    }

    fn date(&self, date: Date) -> String {
        self.say.texts.date(date, "date-medium")
    }

    pub(in crate::handler) async fn daily_command(&mut self, args: &Args) -> Outcome {
        let date = match args.text("date") {
            Some(typed) => typed.parse().map_err(|_| {
                let found = self.say.named(None, typed);
                Card::refusal(
                    self.say
                        .texts
                        .with("fault-not-a-date", &[("found", &found)]),
                )
            })?,
            None => Offset::UTC.to_datetime(self.request.now).date(),
        };
        self.daily(date, 0).await
    }

    pub(in crate::handler) async fn daily(&mut self, date: Date, page: usize) -> Outcome {
        let ranking = self.tx.ranking(date, PLACES).await?;
        let page = Page::of(&ranking, page);
        let mut lines = Vec::new();
        for (index, ranked) in (page.start..).zip(page.rows) {
            let streak = self.tx.streak(ranked.id, date).await?;
            let days = self.say.counted("daily-streak-days", streak);
            lines.push(
                self.rank_line(index, ranked)
                    .details([format!("🔥 {days}")]),
            );
        }
        let say = &self.say;
        let choices = page.rows.iter().map(|it| {
            let label = format!("{} · {}", it.name, say.texts.count(it.value));
            Button::new(label, Action::Race(date, it.id))
        });
        let open = open_dailies(self.request.now);
        let day = |date: Date| Button::new(self.date(date), Action::Daily(date, 0));
        let card = Card::new(say.about("bot-daily", &self.date(date)), "icons/sun")
            .lines(ranking.is_empty().then(|| say.get("bot-daily-empty")))
            .lines(lines)
            .lines(self.own_place(&ranking))
            .line(say.get("bot-daily-proof"))
            .menu(say.get("bot-choose-to-race"), choices);
        Ok(page
            .turning(card, say, |page| Action::Daily(date, page))
            .row([
                open.contains(&date)
                    .then(|| say.button("bot-to-score", Action::ScoreForm).main()),
                date.yesterday().ok().map(day),
                date.tomorrow()
                    .ok()
                    .filter(|next| next <= open.end())
                    .map(day),
            ]))
    }

    pub(in crate::handler) async fn race(&mut self, date: Date, member: UserId) -> Outcome<Reply> {
        let replay = self.tx.replay(date, member).await?;
        let replay = replay.ok_or_else(|| self.told("bot-race-gone"))?;
        let card = Card::new(self.say.about("bot-daily", &self.date(date)), "icons/ghost")
            .line(self.say.get("bot-race-how"))
            .file(format!("grandpas-farm-daily-{date}.txt"), replay.into());
        Ok(Reply::Aside(card))
    }
}
