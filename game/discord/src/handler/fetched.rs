//! The slow things that a task needs, got before its transaction begins so that it holds no lock.

use std::sync::{Arc, LazyLock};

use replay::{Referee, Refusal, Rejection, Replay};
use weeding::Tuning;

use super::dispatch::Task;
use super::slowly;
use crate::action::Action;
use crate::commands::Command;
use crate::request::{Args, Outside, Request, Unfetched};
use crate::roles::Roles;
use crate::world::MAX_MEBIBYTES;

static OFFICIAL: LazyLock<Tuning> = LazyLock::new(|| {
    Tuning::parse("tuning.toml", content::TUNING).expect("the tests read the same tuning")
});

#[derive(Default)]
pub(super) struct Fetched {
    /// `None` too where Discord did not answer.
    pub(super) roles: Option<Arc<Roles>>,
    pub(super) pack: Option<Result<Vec<u8>, Unfetched>>,
    pub(super) replay: Option<Result<Replay, Rejection>>,
}

impl Fetched {
    pub(super) async fn for_task(task: &Task, request: &Request, outside: &impl Outside) -> Self {
        let mut fetched = Self::default();
        if needs_roles(task, request) {
            fetched.roles = outside.roles(request.guild).await;
        }
        match (task, task.args()) {
            (
                Task::Command {
                    command: Command::PackImport,
                    ..
                },
                Some(args),
            ) => {
                if let Some(upload) = args.upload() {
                    fetched.pack = Some(outside.download(upload, MAX_MEBIBYTES << 20).await);
                }
            }
            (
                Task::Command {
                    command: Command::Score,
                    ..
                },
                Some(args),
            ) => {
                let text = replay_text(args, outside).await;
                fetched.replay = Some(text.and_then(|text| judge(&text, request)));
            }
            (Task::Submit(Action::ScoreForm, answers), _) => {
                fetched.replay = answers
                    .get("replay")
                    .map(|it| judge(it.as_bytes(), request));
            }
            _ => {}
        }
        fetched
    }
}

fn needs_roles(task: &Task, request: &Request) -> bool {
    let may_hand_out_a_role = matches!(
        task,
        Task::Press(Action::SaveDraft(_))
            | Task::Command {
                command: Command::PackImport | Command::Setup | Command::StaffGive,
                ..
            }
    );
    may_hand_out_a_role || task.is_for_staff() && request.asker.permissions.is_none()
}

async fn replay_text(args: &Args, outside: &impl Outside) -> Result<Vec<u8>, Rejection> {
    let Some(upload) = args.upload() else {
        return Ok(args.text("replay").unwrap_or_default().into());
    };
    let downloaded = outside.download(upload, replay::MAX_BYTES).await;
    downloaded.map_err(|cause| match cause {
        Unfetched::TooLarge => Refusal::TooLarge.into(),
        Unfetched::Failed => Refusal::Unreadable(upload.name.clone()).into(),
    })
}

fn judge(text: &[u8], request: &Request) -> Result<Replay, Rejection> {
    let referee = Referee {
        official: &OFFICIAL,
        today: *replay::open_dailies(request.now).end(),
    };
    slowly(|| referee.check(text))
}
