//! One entry's sections, as a form or as JSON.

use bevy::prelude::*;
use valley::Severity;
use valley::workshop::{Draft, Editor, Flaw, Section};

use super::workbench::Workbench;
use super::{body, choice, commands, fields, icon_of};
use crate::core::Calendar;
use crate::graphics::theme::{color, font, size, space};
use crate::menus::Prompt;
use crate::modes::valley::expedition::trip::Trip;
use crate::services::locale::Words;
use crate::services::viewport::WIDE_ROOM;
use crate::state::Packs;
use crate::ui::{Shortcut, Style, Ui, header, scroll_to_top};

/// Of a form, or of JSON. The rest is there when the JSON is edited.
const MAX_LINES: usize = 300;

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
    let words = &ui.data.words;
    let workbench = ui.world.resource::<Workbench>();
    let sections = draft.editor().sections();
    let open = workbench.section.min(sections.len() - 1);
    let as_json = workbench.as_json;
    top(ui, draft);
    let choices = |ui: &mut Ui| {
        for (index, Section { name, .. }) in sections.iter().enumerate() {
            let has_error = draft.errors().any(|flaw| section_of(draft, flaw) == index);
            let label = words.get(&format!("workshop-section-{name}"));
            choice(
                ui,
                &format!("section/{name}"),
                has_error.then_some("icons/warning"),
                label,
                index == open,
            )
            .on_press(move |world| {
                world.resource_mut::<Workbench>().section = index;
                scroll_to_top(world);
            });
        }
        ui.child().height(space::M);
        let key = if as_json {
            "workshop-as-form"
        } else {
            "workshop-as-json"
        };
        choice(ui, "json", Some("icons/code"), words.get(key), false)
            .on_press(|world| world.resource_mut::<Workbench>().as_json ^= true);
        if draft.editor() == Editor::Level {
            ui.button("workshop-try", Style::Good, Some("icons/play"))
                .on_press(try_it);
        }
    };
    body(ui, choices, |ui| {
        let lines = if as_json {
            Vec::new()
        } else {
            draft.lines(sections[open])
        };
        ui.scroll("form", false, space::XS, |ui| {
            let is_loose = |flaw: &&Flaw| {
                section_of(draft, flaw) == open
                    && (flaw.severity == Severity::Warning
                        || lines
                            .iter()
                            .take(MAX_LINES)
                            .all(|line| line.pointer != flaw.pointer))
            };
            draft
                .flaws()
                .iter()
                .filter(is_loose)
                .take(10)
                .for_each(|flaw| loose(ui, flaw));
            if as_json {
                json(ui, draft, sections[open]);
            }
            for (index, line) in lines.iter().enumerate().take(MAX_LINES) {
                let is_first = index == 0 || lines[index - 1].pointer != line.pointer;
                fields::line(
                    ui,
                    line,
                    draft
                        .errors()
                        .find(|flaw| is_first && flaw.pointer == line.pointer),
                );
            }
            if lines.len() > MAX_LINES {
                ui.note(words.get("workshop-too-long"));
            }
        });
    });
}

fn top(ui: &mut Ui, draft: &Draft) {
    let words = &ui.data.words;
    let address = draft.address();
    let room = ui.data.viewport.room().x;
    let key = address.level.map_or(address.key.clone(), |level| {
        format!("{} · {level}", address.key)
    });
    header(ui, |ui| {
        ui.icon(icon_of(address.editor), size::ICON_L);
        ui.column(space::NONE).grow().clipping().with(|ui| {
            ui.title(words.brief(&key, 40), font::SUBHEADING)
                .color(color::TEXT_ON_COLOR)
                .one_line();
            let pack = words.brief(draft.pack(), 24);
            ui.bold(
                format!(
                    "{} · {pack}",
                    words.get(&format!("workshop-one-{}", address.editor))
                ),
                font::SMALL,
            )
            .color(color::TEXT_MUTED_ON_HEADER)
            .one_line();
        });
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

/// A flaw with no line of its own to stand beside.
fn loose(ui: &mut Ui, flaw: &Flaw) {
    let words = &ui.data.words;
    if flaw.severity == Severity::Warning {
        ui.inset(space::NONE)
            .remark("icons/help", words.get("workshop-unobtainable"));
    } else {
        let mut inset = ui.inset(space::XXS).fill(color::PANEL_BAD);
        inset.remark("icons/warning", words.get("workshop-mistake"));
        inset
            .bold(
                words.brief(format!("{} {}", flaw.pointer, flaw.cause).trim(), 300),
                font::SMALL,
            )
            .color(color::TEXT_BAD);
    }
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
                    .map_err(|error| fields::not_json(world, &error))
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
