//! Buttons, tabs, switches and sliders, and how a control answers the pointer and the focus.

use std::sync::Arc;

use bevy::prelude::*;

use super::binding::Kept;
use super::builder::Ui;
use super::controls::{Control, ControlRole, Focus, Shortcut};
use super::press::{ControlId, Handler, Slide, SlideHandler};
use crate::core::Step;
use crate::graphics::theme::{TextSize, color, font, size, space};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, answer.in_set(Step::Show));
}

const SWITCH_TRACK: Vec2 = Vec2::new(60.0, 32.0);
const SWITCH_KNOB: f32 = 26.0;
const SLIDER_KNOB: f32 = 28.0;
const HELD_GROWTH: f32 = -4.0;
const HOVERED_GROWTH: f32 = 6.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// The way on.
    Main,
    Good,
    Danger,
    Plain,
    /// A tab that is not open.
    Dormant,
    /// It can be pressed, to be refused.
    Unavailable,
}

impl Style {
    fn face(self) -> Color {
        match self {
            Self::Main => color::BUTTON_MAIN,
            Self::Good => color::BUTTON_GOOD,
            Self::Danger => color::DANGER,
            Self::Plain => color::PANEL,
            Self::Dormant => color::BUTTON_CLOSED_TAB,
            Self::Unavailable => color::INACTIVE,
        }
    }
}

pub(crate) struct Tab {
    pub(crate) name: String,
    pub(crate) icon: &'static str,
    pub(crate) label: String,
    pub(crate) open: bool,
    pub(crate) badge: Option<String>,
    pub(crate) on_press: Handler,
}

impl Ui<'_> {
    /// Makes this node pressable. The name must be its layer's only one.
    pub(crate) fn control(self, name: &str) -> Self {
        let control = Control {
            id: ControlId::of(name),
            role: ControlRole::Plain,
            layer: self.origin.layer,
            shortcut: None,
        };
        self.insert((
            control,
            Name::new(name.to_owned()),
            Outline::new(px(4), px(2), Color::NONE),
        ))
    }

    /// A button is named after its text's key or its icon, unless that may change while it is the
    /// same button.
    pub(crate) fn named(self, name: &str) -> Self {
        self.change_control(|control| control.id = ControlId::of(name))
            .insert(Name::new(name.to_owned()))
    }

    pub(crate) fn shortcut(self, shortcut: Shortcut) -> Self {
        self.change_control(|control| control.shortcut = Some(shortcut))
    }

    /// Enter presses this control until the focus is moved.
    pub(crate) fn main(self) -> Self {
        self.role(ControlRole::Main)
    }

    /// Esc and Back press this control.
    pub(crate) fn way_back(self) -> Self {
        let is_main = self
            .world
            .get::<Control>(self.entity)
            .is_some_and(|control| control.role == ControlRole::Main);
        self.role(if is_main {
            ControlRole::MainAndBack
        } else {
            ControlRole::Back
        })
    }

    fn role(self, role: ControlRole) -> Self {
        self.change_control(|control| control.role = role)
    }

    fn change_control(self, change: impl FnOnce(&mut Control)) -> Self {
        if let Some(mut control) = self.world.get_mut::<Control>(self.entity) {
            change(&mut control);
        }
        self
    }

    /// A chunky button with a lip, round whatever `face` draws.
    pub(crate) fn button_with(
        &mut self,
        name: &str,
        style: Style,
        face: impl FnOnce(&mut Ui),
    ) -> Ui<'_> {
        let least = self.data.viewport.target();
        let lip = if style == Style::Plain {
            color::INACTIVE
        } else {
            style.face().mix(&color::OUTLINE, 0.3)
        };
        let lip_height = self.px(size::LIP);
        let button = self
            .child()
            .control(name)
            .fill(lip)
            .round(size::CORNER_L)
            .border(size::BORDER, color::OUTLINE)
            .rigid();
        button
            .min_width(least)
            .min_height(least)
            .node(|node| node.padding.bottom = lip_height)
            .with(|ui| {
                let top = ui
                    .row(space::M)
                    .centred()
                    .fill(style.face())
                    .round(size::CORNER_M)
                    .pad(space::S, space::XXS);
                top.stretching().with(face);
            })
    }

    /// A button's words, in the colours of its style.
    pub(crate) fn label(
        &mut self,
        text: impl Into<String>,
        style: Style,
        size: TextSize,
    ) -> Ui<'_> {
        let label = self
            .title(text, size)
            .text_centred()
            .margin_sides(space::XS);
        match style {
            Style::Main | Style::Good | Style::Danger => label.outlined(color::TEXT_ON_COLOR),
            Style::Dormant => label.color(color::TEXT_ON_DARK),
            Style::Unavailable => label.color(color::TEXT_MUTED),
            Style::Plain => label,
        }
    }

    pub(crate) fn button(&mut self, key: &str, style: Style, icon: Option<&str>) -> Ui<'_> {
        let text = self.data.words.get(key);
        self.button_with(key, style, |ui| {
            if let Some(icon) = icon {
                ui.icon(icon, size::ICON_M);
            }
            ui.label(text, style, font::LABEL);
        })
    }

    /// On a compact screen it is only its icon.
    pub(crate) fn brief_button(&mut self, key: &str, style: Style, icon: &str) -> Ui<'_> {
        if self.data.viewport.is_compact() {
            self.button_with(key, style, |ui| _ = ui.icon(icon, size::ICON_M))
        } else {
            self.button(key, style, Some(icon))
        }
    }

    /// The large button that leads on from a screen.
    pub(crate) fn main_button(&mut self, key: &str) -> Ui<'_> {
        let text = self.data.words.get(key);
        let button = self.button_with(key, Style::Main, |ui| {
            ui.label(text, Style::Main, font::HEADING)
                .margin_sides(space::L);
        });
        button.main().min_height(size::MAIN_BUTTON)
    }

    pub(crate) fn icon_button(&mut self, icon: &str) -> Ui<'_> {
        self.button_with(icon, Style::Plain, |ui| {
            ui.icon(icon, size::ICON_S);
        })
    }

    /// Where there is little room, only the open tab has its name.
    pub(crate) fn tabs(&mut self, tabs: impl IntoIterator<Item = Tab>, all_named: bool) -> Ui<'_> {
        self.row(space::L).with(|ui| {
            for Tab {
                name,
                icon,
                label,
                open,
                badge,
                on_press,
            } in tabs
            {
                let style = if open { Style::Plain } else { Style::Dormant };
                let button = ui.button_with(&name, style, |ui| {
                    ui.icon(icon, size::ICON_M);
                    if open || all_named {
                        ui.label(label, style, font::LABEL)
                            .one_line()
                            .margin_right(space::L);
                    }
                });
                let mut button = button.role(ControlRole::Tab { open }).insert(on_press);
                if let Some(badge) = badge {
                    button.badge(&badge);
                }
            }
        })
    }

    /// Says its state in words too.
    pub(crate) fn switch(&mut self, name: &str, on: bool) -> Ui<'_> {
        let word = self
            .data
            .words
            .get(if on { "setting-on" } else { "setting-off" });
        let target = self.data.viewport.target();
        let mut row = self
            .row(space::M)
            .control(name)
            .round(size::CORNER_M)
            .height(target)
            .pad(space::S, space::NONE)
            .rigid();
        row.note(word).one_line();
        let track = row
            .row(space::NONE)
            .size(SWITCH_TRACK)
            .round(size::CORNER_ROUND)
            .border(size::BORDER, color::OUTLINE)
            .fill(if on { color::PROGRESS } else { color::INACTIVE });
        let mut track = track.justify(if on {
            JustifyContent::End
        } else {
            JustifyContent::Start
        });
        track
            .child()
            .square(SWITCH_KNOB)
            .round(size::CORNER_ROUND)
            .fill(color::PANEL)
            .border(size::BORDER_THIN, color::OUTLINE);
        row
    }

    pub(crate) fn slider(
        &mut self,
        name: &str,
        share: f32,
        on_slide: impl Fn(&mut World, Slide) + Kept,
    ) -> Ui<'_> {
        self.live_slider(name, move |_| share, on_slide)
    }

    /// One whose share is read each frame.
    pub(crate) fn live_slider(
        &mut self,
        name: &str,
        share: impl Fn(&World) -> f32 + Copy + Kept,
        on_slide: impl Fn(&mut World, Slide) + Kept,
    ) -> Ui<'_> {
        let target = self.data.viewport.target();
        self.column(space::NONE)
            .justify(JustifyContent::Center)
            .control(name)
            .role(ControlRole::Slider)
            .insert(SlideHandler(Arc::new(on_slide)))
            .round(size::CORNER_M)
            .height(target)
            .with(|ui| {
                let mut track = ui.column(space::NONE).margin_sides(Control::SLIDER_INSET);
                track.bar(color::ACCENT, size::BAR_SLIM, move |world| {
                    share(world).into()
                });
                let knob = track
                    .child()
                    .square(SLIDER_KNOB)
                    .placed(Vec2::ZERO)
                    .round(size::CORNER_ROUND)
                    .fill(color::PANEL)
                    .border(size::BORDER, color::OUTLINE);
                knob.bind(share, |&share, knob| {
                    if let Some(mut node) = knob.get_mut::<Node>() {
                        node.left = percent(100.0 * share);
                    }
                });
            })
    }

    /// A value between two arrows.
    pub(crate) fn stepper(
        &mut self,
        name: &str,
        value: String,
        on_step: impl Fn(&mut World, i8) + Copy + Kept,
    ) -> Ui<'_> {
        self.row(space::XS).with(|ui| {
            ui.icon_button("icons/chevron_left")
                .named(&format!("{name}/previous"))
                .on_press(move |world| on_step(world, -1));
            ui.row(space::NONE)
                .centred()
                .grow()
                .height(size::VALUE_BOX)
                .round(size::CORNER_S)
                .fill(color::INSET)
                .bold(value, font::BODY)
                .one_line();
            ui.icon_button("icons/chevron_right")
                .named(&format!("{name}/next"))
                .on_press(move |world| on_step(world, 1));
        })
    }
}

fn answer(
    mut controls: Query<(&Control, &mut UiTransform, &mut Outline, &ComputedNode)>,
    focus: Res<Focus>,
    time: Res<Time>,
) {
    for (control, mut transform, mut outline, node) in &mut controls {
        let is =
            |id: Option<ControlId>| id == Some(control.id) && focus.layer == Some(control.layer);
        let growth = match control.role {
            ControlRole::Slider => 0.0,
            _ if is(focus.held()) => HELD_GROWTH,
            _ if is(focus.hovered) => HOVERED_GROWTH,
            _ => 0.0,
        };
        // By a few units, however wide the control is.
        let goal = 1.0 + growth / (node.size.max_element() * node.inverse_scale_factor).max(60.0);
        let scale = transform
            .scale
            .x
            .lerp(goal, 1.0 - (-25.0 * time.delta_secs()).exp());
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(
            if (scale - goal).abs() < 2e-3 {
                goal
            } else {
                scale
            },
        )));

        let color = if is(focus.ring()) {
            color::ACCENT
        } else {
            Color::NONE
        };
        if outline.color != color {
            outline.color = color;
        }
    }
}
