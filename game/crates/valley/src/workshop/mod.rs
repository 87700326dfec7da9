//! Editing packs: forms made from the format itself, drafts with undo, and the command box.

mod blanks;
mod command;
mod draft;
mod editor;
mod entries;
mod form;
mod pictures;
mod places;
mod starting;
mod trial;

pub use blanks::{Blank, Holds};
pub use command::{COMMANDS, Command};
pub use draft::{Draft, Edit, Flaw};
pub use editor::{Address, Editor, Section};
pub use form::{Input, Line, Takes};
pub use starting::{Template, templates};
pub use trial::Trial;
