//! Everything that a control can ask for. A control is known by its action, so the focus and the
//! smoke test find it again after its panel is redrawn.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use bevy::prelude::*;
use weeding::{Challenge, Kind, Level, Upgrade};

use crate::overlays::{Channel, Overlay, PauseTab, Setting};
use crate::screens::{BarnTab, Screen, ValleyTab};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Goes wherever the story is: the first letter, the ending or the barn.
    Continue,
    NewDay,
    EndDay,
    Go(Screen),
    Quit,
    /// Even though saving is failing.
    QuitAnyway,

    BarnTab(BarnTab),
    /// An upgrade's node in the tree, or its card at the bank.
    Upgrade(Upgrade),
    BuySelected,
    Undo,
    ZoomIn,
    ZoomOut,
    FitTree,
    Claim(Kind),
    KeepGoing,

    ValleyTab(ValleyTab),

    /// A level's stop on the map.
    Level(Level),
    PlayLevel(Level),
    PlayDaily,
    Retry,
    /// Back or on, along the map or through the history.
    Page(i8),
    /// The replay of a challenge's best run, and of the run just played.
    OpenBest(Challenge),
    OpenLast,
    PasteReplay,
    Watch,
    Race,
    ExportReplay,
    ReplaySpeed,
    Share(Channel),

    Open(Overlay),
    Pause(PauseTab),
    /// The yes of the dialog that is open.
    Confirm,
    Close,

    /// A slider, a switch or a binding.
    Setting(Setting),
    /// Moves a setting down or up by one.
    Step(Setting, i8),
    Export,
    Import,

    /// For a control that carries its own deed, as those made from a pack or a level do. See [`Ui::does`].
    ///
    /// [`Ui::does`]: crate::ui::Ui::does
    Named(&'static str),
}

impl Action {
    /// Each name is kept for good, once.
    pub(crate) fn named(name: &str) -> Self {
        static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = names
            .get(name)
            .copied()
            .unwrap_or_else(|| name.to_owned().leak());
        names.insert(kept);
        Self::Named(kept)
    }
}

#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Pressed(pub(crate) Action);

/// A slider was dragged to this share of its length.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Slid(pub(crate) Action, pub(crate) f32);
