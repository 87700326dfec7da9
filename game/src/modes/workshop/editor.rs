//! One entry's sections, as a form or as JSON.

use bevy::prelude::*;
use valley::workshop::{Address, Draft, Editor, Flaw, Section};
use valley::{Problem, Severity};

use super::entries::name_of;
use super::workbench::Workbench;
use super::{asking, body, choice, commands, fields, foot, icon_of, levels, preview};
use crate::core::Calendar;
use crate::graphics::theme::{color, font, size, space};
use crate::menus::{Prompt, Question};
use crate::modes::valley::expedition::trip::Trip;
use crate::modes::valley::labels::PackLabels;
use crate::services::locale::Words;
use crate::services::viewport::{WIDE_ROOM, WIDEST_ROOM};
use crate::state::Packs;
use crate::ui::{Shortcut, Style, Ui, header, scroll_to_top};

/// Of a form, or of JSON. The rest is there when the JSON is edited.
const MAX_LINES: usize = 300;
const MAX_LOOSE: usize = 10;
const PREVIEW_WIDTH: f32 = 330.0;

/// One that is about no field belongs to the first.
pub(super) fn section_of(draft: &Draft, flaw: &Flaw) -> usize {
    let field = flaw.pointer.split('/').nth(1).unwrap_or_default();
    draft
        .editor()
        .sections()
        .iter()
        .position(|section| section.fields.contains(&field))
        .unwrap_or(0)
}

pub(super) fn draw(ui: &mut Ui, draft: &Draft) {
    let workbench = ui.world.resource::<Workbench>();
    let open = workbench.section.min(draft.editor().sections().len() - 1);
    let as_json = workbench.as_json;
    let has_room = ui.data.viewport.room().x >= WIDEST_ROOM;
    let only_previews = workbench.shows_preview && !has_room;
    top(ui, draft);
    let choices = |ui: &mut Ui| {
        sections(ui, draft, Some(open).filter(|_| !only_previews));
        if !has_room {
            let label = ui.data.words.get("workshop-preview");
            choice(ui, "preview", Some("icons/eye"), label, only_previews)
                .on_press(|world| world.resource_mut::<Workbench>().shows_preview = true);
        }
        extras(ui, draft, as_json);
    };
    body(ui, choices, |ui| {
        if !only_previews {
            let mut sheet = ui.column(space::NONE).grow();
            let mut card = sheet.card(space::NONE).yielding().pad(space::L, space::L);
            card.scroll("form", false, space::XS, |ui| {
                form(ui, draft, open, as_json);
            });
        }
        if only_previews || has_room {
            preview::draw(&mut ui.column(space::NONE).width(PREVIEW_WIDTH), draft);
        }
    });
    let pack = ui.data.words.brief(draft.pack(), 40);
    foot(
        ui,
        ui.data.words.with("workshop-goes-in", &[("pack", &pack)]),
    );
}

fn sections(ui: &mut Ui, draft: &Draft, open: Option<usize>) {
    for (index, Section { name, .. }) in draft.editor().sections().into_iter().enumerate() {
        let has_flaw = draft
            .flaws()
            .iter()
            .any(|flaw| section_of(draft, flaw) == index);
        let label = ui.data.words.get(&format!("workshop-section-{name}"));
        let icon = has_flaw.then_some("icons/warning");
        choice(
            ui,
            &format!("section/{name}"),
            icon,
            label,
            Some(index) == open,
        )
        .on_press(move |world| {
            let mut workbench = world.resource_mut::<Workbench>();
            workbench.section = index;
            workbench.shows_preview = false;
            scroll_to_top(world);
        });
    }
}

/// What else can be done with the entry.
fn extras(ui: &mut Ui, draft: &Draft, as_json: bool) {
    let words = &ui.data.words;
    levels::choices(ui, draft);
    ui.child().height(space::M);
    if matches!(draft.editor(), Editor::Area | Editor::Level) {
        ui.button("workshop-try", Style::Good, Some("icons/play"))
            .on_press(try_it);
    }
    let key = if as_json {
        "workshop-as-form"
    } else {
        "workshop-as-json"
    };
    choice(ui, "json", Some("icons/code"), words.get(key), false)
        .on_press(|world| world.resource_mut::<Workbench>().as_json ^= true);
    if draft.is_in_pack() {
        let (pack, address) = (draft.pack().to_owned(), draft.address().clone());
        let name = name_of(&PackLabels::of(ui.world), &address);
        let label = words.get("question-delete-yes");
        choice(ui, "delete", Some("icons/trash"), label, false).on_press(move |world| {
            let (pack, address) = (pack.clone(), address.clone());
            Question::ask(world, "delete", &name, move |world| {
                Workbench::delete(world, &pack, &address);
            });
        });
    }
}

fn form(ui: &mut Ui, draft: &Draft, open: usize, as_json: bool) {
    let section = draft.editor().sections()[open];
    let mut lines = if as_json {
        Vec::new()
    } else {
        draft.lines(section)
    };
    let is_cut = lines.len() > MAX_LINES;
    lines.truncate(MAX_LINES);
    let is_loose = |flaw: &&Flaw| {
        let is_placed = lines.iter().any(|line| line.pointer == flaw.pointer);
        // That nobody can get it is about the whole item, and not its key.
        let is_general = matches!(flaw.fault.problem, Problem::Unobtainable { .. });
        section_of(draft, flaw) == open && (!is_placed || is_general)
    };
    let (loose, placed): (Vec<&Flaw>, Vec<&Flaw>) = draft.flaws().iter().partition(is_loose);
    for flaw in loose.into_iter().take(MAX_LOOSE) {
        let is_error = flaw.severity == Severity::Error;
        let mut inset = ui.inset(space::XXS).fill(if is_error {
            color::PANEL_BAD
        } else {
            color::PANEL_INFO
        });
        fields::complaint(&mut inset, flaw);
        if is_error && !flaw.pointer.is_empty() {
            inset
                .note(inset.data.words.verbatim(&flaw.pointer))
                .breaking_anywhere();
        }
    }
    if as_json {
        json(ui, draft, section);
    }
    for (index, line) in lines.iter().enumerate() {
        let is_first = index == 0 || lines[index - 1].pointer != line.pointer;
        let flaw = placed
            .iter()
            .find(|flaw| is_first && flaw.pointer == line.pointer);
        fields::line(ui, line, &lines[index + 1..], flaw.copied());
    }
    if draft.editor() == Editor::Area && open == 0 && !as_json {
        levels::signpost(ui, draft);
    }
    if is_cut {
        ui.note(ui.data.words.get("workshop-too-long"));
    }
}

fn top(ui: &mut Ui, draft: &Draft) {
    let words = &ui.data.words;
    let address = draft.address();
    let room = ui.data.viewport.room().x;
    let name = match draft.likeness() {
        Some((catalogue, key)) => {
            let address = Address {
                key: key.into(),
                ..address.clone()
            };
            name_of(&PackLabels::with(ui.world, catalogue.clone()), &address)
        }
        None => words.get(&format!("workshop-one-{}", address.editor)),
    };
    header(ui, |ui| {
        ui.icon(icon_of(address.editor), size::ICON_L);
        let mut title = ui.row(space::NONE).grow().clipping();
        title
            .title(name, font::HEADING)
            .color(color::TEXT_ON_COLOR)
            .one_line();
        let step = |by| {
            move |world: &mut World| {
                _ = Workbench::with_draft(world, |draft, shelf| draft.step(shelf, by));
            }
        };
        if draft.can_step(-1) {
            ui.icon_button("icons/undo")
                .named("undo")
                .shortcut(Shortcut::Undo)
                .on_press(step(-1));
        }
        if draft.can_step(1) {
            ui.icon_button("icons/arrow_right")
                .named("redo")
                .on_press(step(1));
        }
        if room >= WIDE_ROOM {
            ui.icon_button("icons/keyboard")
                .named("workshop-command")
                .on_press(commands::open_box);
        }
        ui.button("button-cancel", Style::Plain, None)
            .way_back()
            .on_press(|world| Workbench::leave_draft(world, |_| {}));
        let style = if draft.errors().next().is_some() {
            Style::Unavailable
        } else {
            Style::Good
        };
        ui.button("workshop-save", style, Some("icons/check"))
            .main()
            .on_press(Workbench::save);
    });
}

fn json(ui: &mut Ui, draft: &Draft, section: Section) {
    let text = draft.json(section);
    let edited = text.clone();
    ui.row(space::M)
        .button("workshop-edit-json", Style::Plain, Some("icons/pencil"))
        .on_press(move |world| {
            let accept = move |world: &mut World, text: &str| {
                let result = Workbench::with_draft(world, |draft, shelf| {
                    draft.set_json(shelf, section, text)
                });
                result
                    .unwrap_or(Ok(()))
                    .map_err(|error| asking::not_json(world, &error))
            };
            let words = world.resource::<Words>();
            let prompt = Prompt::new(
                words.get(&format!("workshop-section-{}", section.name)),
                &edited,
                accept,
            );
            prompt
                .hinting(words.get("workshop-takes-json"))
                .with_lines()
                .open(world);
        });
    let words = ui.data.words.clone();
    let mut inset = ui.inset(space::NONE);
    for line in text.lines().take(MAX_LINES) {
        let indent = px(6 * (line.len() - line.trim_start().len()).min(30));
        inset
            .text(words.brief(line.trim_start(), 400), font::SMALL)
            .breaking_anywhere()
            .node(|node| node.margin.left = indent);
    }
}

fn try_it(world: &mut World) {
    let workbench = world.resource::<Workbench>();
    let now = world.resource::<Calendar>().now;
    match workbench
        .draft
        .as_ref()
        .and_then(|draft| draft.trial(world.resource::<Packs>(), now))
    {
        Some(trial) => Trip::try_out(world, trial),
        None => Workbench::has_errors(world),
    }
}
