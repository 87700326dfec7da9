use std::io;

use bevy::prelude::*;
use platform::web;
pub(crate) use platform::web::languages;

use super::{Errand, PlayAddress, Replies, Reply, Source, SystemCalls};
use crate::core::Step;

pub(super) fn plugin(app: &mut App) {
    let mut address = app.world_mut().resource_mut::<PlayAddress>();
    address.0 = address.0.take().or_else(web::own_address);
    app.add_systems(Update, collect.in_set(Step::Sense));
}

pub(super) const CALLS: SystemCalls = SystemCalls {
    copy: |_, text| run(&Errand::Copy(text.into())),
    ask: |_, source| {
        let _ = run(&match source {
            Source::Clipboard => Errand::Paste,
            Source::File => Errand::Choose,
        });
    },
    open_link: |_, link| run(&Errand::Open(link.into())),
    secure_storage: |_| web::secure_storage(),
    ..SystemCalls::NONE
};

fn run(errand: &Errand) -> io::Result<()> {
    web::run_errand(&serde_json::json!(errand).to_string())
        .then_some(())
        .ok_or_else(|| io::Error::other("the browser refused"))
}

/// What was dropped, pasted by a key or in the address comes this way too.
fn collect(mut replies: ResMut<Replies>) {
    let Some(received) = web::received() else {
        return;
    };
    let name = received.name();
    replies.push_back(match received.bytes() {
        Some(bytes) => Reply::Given {
            file: (!name.is_empty()).then(|| name.into()),
            bytes,
        },
        None if name.is_empty() => Reply::NoClipboard,
        None => Reply::Unreadable(save::Error::Io {
            file: name.into(),
            cause: io::ErrorKind::NotFound.into(),
        }),
    });
}
