//! Shares a Daily's best score: by link to WhatsApp or X, as text and a picture, or as its replay
//! for a ranking on Discord.

use std::io::Cursor;

use bevy::prelude::*;
use jiff::civil::Date;
use replay::Link;
use weeding::Challenge;
use weeding::day::Day;

use super::message::{Message, Site};
use crate::core::{Calendar, Overlay, OverlaySpec, Screen};
use crate::graphics::image_of;
use crate::graphics::theme::{Length, font, size, space};
use crate::menus::{dialog, dialog_heading, hand_out, share_text};
use crate::modes::farm::results::Results;
use crate::services::locale::Words;
use crate::services::system::{self, Errand, Platform, PlayAddress};
use crate::state::{Handed, Notice, Rules, Scores, Store, notify};
use crate::ui::{Prepare, Style, Ui, add_overlay};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Overlay::Share), prepare.in_set(Prepare));
    add_overlay(
        app,
        Overlay::Share,
        OverlaySpec {
            survives_interruption: true,
            ..default()
        },
        draw,
    );
}

const PREVIEW_SIDE: Length = Length::new(320.0, 200.0);

/// The picture is of the best run, this long after the boss lands.
const MOMENT: f64 = 0.6;

#[derive(Resource)]
struct Post {
    date: Date,
    message: Message,
    /// The best run's replay.
    run: Option<String>,
    picture: art::Picture,
    preview: Handle<Image>,
}

fn prepare(
    mut commands: Commands,
    (screen, results, calendar): (Res<State<Screen>>, Option<Res<Results>>, Res<Calendar>),
    (scores, store, rules, words): (Res<Scores>, Res<Store>, Res<Rules>, Res<Words>),
    (mut images, address): (ResMut<Assets<Image>>, Res<PlayAddress>),
) -> Result {
    // After a run that crossed midnight, it is that run's date that there is to share.
    let today = results
        .filter(|_| *screen.get() == Screen::Results)
        .map_or(calendar.today, |results| results.attempt.today);
    let challenge = Challenge::Daily(today.date);
    let score = words.count(scores.days.get(&today.date).map_or(0, |record| record.best));
    let game = words.get("game-title");
    let date = words.date(today.date, "date-medium");
    let streak = words.counted("daily-streak-days", scores.streak(today));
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
    let addresses = address.0.as_ref().map(|address| {
        [best.as_deref().cloned(), None].map(|ghost| {
            let date = today.date;
            format!("{address}{}", Link { date, ghost }.to_fragment())
        })
    });
    commands.insert_resource(Post {
        date: today.date,
        message: Message { text, addresses },
        run: best.map(|best| best.to_text()),
        preview: images.add(image_of(vec![picture.halved()])),
        picture,
    });
    Ok(())
}

fn send_by_link(world: &mut World, site: Site) {
    let link = world.resource::<Post>().message.link(site);
    if let Err(error) = system::open_link(world, &link) {
        notify(world, Notice::NoBrowser(error.to_string()));
    }
}

fn send_by_share_sheet(world: &mut World) {
    let text = world.resource::<Post>().message.whole();
    share_text(world, &text);
}

fn hand_over_run(world: &mut World) {
    let Post { date, run, .. } = world.resource();
    let name = format!("grandpas-farm-daily-{date}");
    if let Some(run) = run.clone() {
        hand_out(world, Handed::Score, &name, "txt", &run);
    }
}

/// The text goes to the clipboard, and the picture to a file.
fn copy_with_picture(world: &mut World) {
    let Post {
        date,
        message,
        picture,
        ..
    } = world.resource();
    let text = message.whole();
    let mut png = Cursor::new(Vec::new());
    let encoded = image::write_buffer_with_format(
        &mut png,
        picture.pixels.as_flattened(),
        picture.width,
        picture.height,
        image::ColorType::Rgba8,
        image::ImageFormat::Png,
    );
    if let Err(error) = encoded {
        return notify(world, Notice::ExportFailed(error.to_string()));
    }
    let name = format!("grandpas-farm-daily-{date}");
    let written = world
        .resource::<Store>()
        .folder
        .hand_over(&name, "png", png.get_ref());
    let copied = system::copy(world, &text);
    notify(
        world,
        Notice::handed(Handed::Picture, written, (!copied).then_some(text)),
    );
}

fn draw(ui: &mut Ui) {
    let words = &ui.data.words;
    let post = ui.world.resource::<Post>();
    let message = post.message.clone();
    let preview = post.preview.clone();
    let run = post.run.clone();
    let is_phone = *ui.world.resource::<Platform>() == Platform::Phone;
    dialog(ui, size::DIALOG_L, |ui| {
        dialog_heading(ui, "icons/share", words.get("share-title"));
        ui.row(space::XXL)
            .align(AlignItems::Stretch)
            .yielding()
            .with(|ui| {
                ui.child()
                    .square(PREVIEW_SIDE)
                    .round(size::CORNER_M)
                    .insert(ImageNode::new(preview));
                ui.column(space::NONE)
                    .grow()
                    .scroll("share", true, space::M, |ui| {
                        ui.inset(space::NONE)
                            .justify(JustifyContent::Center)
                            .stretching()
                            .text(&message.text, font::SUBHEADING);
                        if message.addresses.is_some() {
                            ui.remark("icons/ghost", words.get("share-link-about"));
                        }
                        if let Some(run) = run {
                            ui.button("share-discord", Style::Plain, Some("icons/trophy"))
                                .insert(Errand::Copy(run))
                                .on_press(hand_over_run);
                        }
                        if !is_phone {
                            ui.note(words.get("share-copy-about"));
                        }
                    });
            });
        let mut buttons = ui
            .grid(if is_phone { 2 } else { 4 }, space::M)
            .rigid()
            .min_height(size::BUTTON_ROW);
        buttons
            .button("button-back", Style::Plain, None)
            .closes_dialog()
            .way_back();
        if is_phone {
            buttons
                .button("share-button", Style::Main, Some("icons/share"))
                .on_press(send_by_share_sheet)
                .main();
            return;
        }
        buttons
            .button("share-whatsapp", Style::Good, Some("icons/share"))
            .insert(Errand::Open(message.link(Site::WhatsApp)))
            .on_press(|world| send_by_link(world, Site::WhatsApp));
        buttons
            .button("share-x", Style::Plain, Some("icons/share"))
            .insert(Errand::Open(message.link(Site::X)))
            .on_press(|world| send_by_link(world, Site::X));
        buttons
            .button("share-copy", Style::Main, Some("icons/copy"))
            .insert(Errand::Copy(message.whole()))
            .on_press(copy_with_picture)
            .main();
    });
}
