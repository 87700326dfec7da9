//! Shares a Daily's best score: by link to WhatsApp or X, or as text and a picture.

use std::io::Cursor;

use bevy::prelude::*;
use jiff::civil::Date;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use weeding::Challenge;
use weeding::day::Day;

use super::{Handed, Notice, Notices, Overlay, add_view, dialog, heading};
use crate::action::{Action, Pressed};
use crate::app::Step;
use crate::calendar::Calendar;
use crate::locale::Words;
use crate::look::image_of;
use crate::outside::{Outside, Platform};
use crate::profile::{Rules, Scores, Store};
use crate::screens::{Results, Screen};
use crate::ui::{Style, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Share), prepare.in_set(super::Prepare));
    add_view(app, Overlay::Share, draw);
    app.add_systems(
        Update,
        send.run_if(in_state(Overlay::Share)).in_set(Step::Act),
    );
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    WhatsApp,
    X,
    Copy,
    /// The phone's share sheet.
    System,
}

const X_CHARACTERS: usize = 280;
/// The picture is of the best run, this long after the boss lands.
const MOMENT: f64 = 0.6;

#[derive(Resource)]
struct Post {
    date: Date,
    text: String,
    picture: art::Picture,
    preview: Handle<Image>,
}

fn link(channel: Channel, text: &str) -> Option<String> {
    let (address, most) = match channel {
        Channel::WhatsApp => ("https://api.whatsapp.com/send?text=", usize::MAX),
        Channel::X => ("https://x.com/intent/tweet?text=", X_CHARACTERS),
        Channel::Copy | Channel::System => return None,
    };
    Some(format!(
        "{address}{}",
        utf8_percent_encode(
            &text.chars().take(most).collect::<String>(),
            NON_ALPHANUMERIC
        )
    ))
}

fn prepare(
    mut commands: Commands,
    (screen, results, calendar): (Res<State<Screen>>, Option<Res<Results>>, Res<Calendar>),
    (scores, store, rules, words): (Res<Scores>, Res<Store>, Res<Rules>, Res<Words>),
    mut images: ResMut<Assets<Image>>,
) -> Result {
    // After a run that crossed midnight, it is that run's date that there is to share.
    let today = results
        .filter(|_| *screen.get() == Screen::Results)
        .map_or(calendar.today, |results| results.attempt.today);
    let (challenge, score) = (
        Challenge::Daily(today.date),
        words.count(scores.days.get(&today.date).map_or(0, |record| record.best)),
    );
    let (game, date, streak) = (
        words.get("game-title"),
        words.date(today.date, "date-medium"),
        words.counted("daily-streak-days", scores.streak(today)),
    );
    let text = words.with(
        "share-message",
        &[
            ("score", &score),
            ("game", &game),
            ("date", &date),
            ("streak", &streak),
        ],
    );

    let best = store.best_replay(challenge);
    let mut day = Day::new(
        best.as_ref()
            .map_or_else(|| challenge.setup(&rules), |best| best.setup().clone()),
    );
    let until = day
        .setup()
        .infestation
        .map_or(0.0, |boss| boss.starts + MOMENT);
    for &input in best.iter().flat_map(|best| best.inputs()) {
        if day.elapsed() < until {
            day.step(input);
        }
    }
    let picture = art::postcard(
        &day,
        &challenge.biome(&rules),
        &game,
        &format!("{date} · {}: {score}", words.get("daily-score")),
    )?;
    commands.insert_resource(Post {
        date: today.date,
        text,
        preview: images.add(image_of(vec![picture.halved()])),
        picture,
    });
    Ok(())
}

fn send(
    mut pressed: MessageReader<Pressed>,
    (post, store): (Res<Post>, Res<Store>),
    mut outside: Outside,
    mut notices: ResMut<Notices>,
) -> Result {
    for &Pressed(action) in pressed.read() {
        let Action::Share(channel) = action else {
            continue;
        };
        if channel == Channel::System {
            notices.extend(
                outside
                    .share(&post.text)
                    .err()
                    .map(|error| Notice::ExportFailed(error.to_string())),
            );
            continue;
        }
        if let Some(link) = link(channel, &post.text) {
            notices.extend(
                outside
                    .open(&link)
                    .err()
                    .map(|error| Notice::NoBrowser(error.to_string())),
            );
            continue;
        }
        let (picture, mut png) = (&post.picture, Cursor::new(Vec::new()));
        image::write_buffer_with_format(
            &mut png,
            picture.pixels.as_flattened(),
            picture.width,
            picture.height,
            image::ColorType::Rgba8,
            image::ImageFormat::Png,
        )?;
        let written = store.folder.hand_over(
            &format!("grandpas-farm-daily-{}", post.date),
            "png",
            png.get_ref(),
        );
        notices.push_back(Notice::handed(
            Handed::Picture,
            written,
            outside.copy(&post.text),
        ));
    }
    Ok(())
}

fn draw(ui: &mut Ui) {
    let (words, post, compact) = (
        &ui.kit.words,
        ui.world.resource::<Post>(),
        ui.kit.viewport.is_compact(),
    );
    let (text, preview) = (post.text.clone(), post.preview.clone());
    let is_phone = *ui.world.resource::<Platform>() == Platform::Phone;
    dialog(ui, 800.0, |ui| {
        heading(ui, "icons/share", words.get("share-title"));
        ui.row(20.0)
            .align(AlignItems::Stretch)
            .yielding()
            .with(|ui| {
                ui.child()
                    .size(Vec2::splat(if compact { 200.0 } else { 320.0 }))
                    .round(14.0)
                    .insert(ImageNode::new(preview));
                ui.column(0.0).grow().scroll("share", true, 10.0, |ui| {
                    ui.inset(0.0)
                        .justify(JustifyContent::Center)
                        .node(|node| node.flex_grow = 1.0)
                        .text(text, 22.0);
                    if !is_phone {
                        ui.note(words.get("share-copy-about"));
                    }
                });
            });
        let mut buttons = ui
            .grid(if is_phone { 2 } else { 4 }, 10.0)
            .rigid()
            .node(|node| node.min_height = px(58));
        buttons
            .button(Action::Close, Style::Plain, None, "button-back")
            .way_back();
        if is_phone {
            buttons
                .button(
                    Action::Share(Channel::System),
                    Style::Main,
                    Some("icons/share"),
                    "share-button",
                )
                .main();
            return;
        }
        buttons.button(
            Action::Share(Channel::WhatsApp),
            Style::Good,
            Some("icons/share"),
            "share-whatsapp",
        );
        buttons.button(
            Action::Share(Channel::X),
            Style::Plain,
            Some("icons/share"),
            "share-x",
        );
        buttons
            .button(
                Action::Share(Channel::Copy),
                Style::Main,
                Some("icons/copy"),
                "share-copy",
            )
            .main();
    });
}

#[cfg(test)]
mod tests {
    use super::{Channel, link};

    #[test]
    fn text_stays_text_in_a_link_and_fits_on_x() {
        assert_eq!(
            link(Channel::WhatsApp, "Vovô & 1#?").unwrap(),
            "https://api.whatsapp.com/send?text=Vov%C3%B4%20%26%201%23%3F"
        );
        assert_eq!(
            link(Channel::X, &"é".repeat(300)).unwrap(),
            format!("https://x.com/intent/tweet?text={}", "%C3%A9".repeat(280))
        );
    }
}
