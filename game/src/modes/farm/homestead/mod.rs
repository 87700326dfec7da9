//! The homestead's screen: the mending, the County Fair, the ribbons, the almanac and statistics.

pub(crate) mod almanac;
pub(super) mod basket;
pub(crate) mod fair;
mod ribbon_door;
pub(crate) mod sites;
mod statistics;

use art::backdrop::Backdrop;
use bevy::prelude::*;
use save::Hint;
use synth::Song;

use crate::core::{Screen, ScreenSpec, Step};
use crate::graphics::CurrentBackdrop;
use crate::graphics::theme::space;
use crate::menus::PauseTab;
use crate::services::viewport::WIDEST_ROOM;
use crate::state::{Learned, Story};
use crate::ui::{Handler, Tab, Ui, add_screen, header, revision, scroll_to_top};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HomesteadTab>()
        .init_resource::<CameFrom>()
        .init_resource::<sites::Looked>()
        .init_resource::<fair::Picked>()
        .init_resource::<almanac::Opened>();
    let spec = ScreenSpec {
        restores_focus: true,
        follows_play: true,
        ..ScreenSpec::to(Song::Barn)
    };
    add_screen(app, Screen::Homestead, spec, draw);
    for screen in [Screen::Title, Screen::Barn] {
        app.add_systems(OnEnter(screen), move |mut commands: Commands| {
            commands.insert_resource(CameFrom(screen));
            commands.insert_resource(HomesteadTab::default());
            commands.insert_resource(sites::Looked::default());
        });
    }
    app.add_systems(
        OnEnter(Screen::Homestead),
        |mut learned: ResMut<Learned>, story: Res<Story>| {
            if story.tin.found {
                learned.insert(Hint::Homestead);
            }
        },
    );
    app.add_systems(
        Update,
        set_scene
            .run_if(in_state(Screen::Homestead))
            .in_set(Step::Derive),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum HomesteadTab {
    #[default]
    Mending,
    Fair,
    Ribbons,
    Almanac,
    Statistics,
}

/// The title or the barn: a contest in between does not count.
#[derive(Resource, Default)]
struct CameFrom(Screen);

const TABS: [(HomesteadTab, &str); 5] = [
    (HomesteadTab::Mending, "icons/house"),
    (HomesteadTab::Fair, "icons/tent"),
    (HomesteadTab::Ribbons, "icons/ribbon"),
    (HomesteadTab::Almanac, "icons/book"),
    (HomesteadTab::Statistics, "icons/chart"),
];

fn set_scene(tab: Res<HomesteadTab>, mut backdrop: ResMut<CurrentBackdrop>) {
    backdrop.set_if_neq(CurrentBackdrop(Some(match *tab {
        HomesteadTab::Fair => Backdrop::Painted("fair/ground"),
        _ => Backdrop::BarnWall,
    })));
}

fn open_tab(world: &mut World, tab: HomesteadTab) {
    world.insert_resource(tab);
    scroll_to_top(world);
}

/// Whether a contest or the finale is open, and has never been tried.
pub(super) fn has_news(ui: &Ui) -> bool {
    let farm = &ui.data.farm;
    let rules = &ui.data.rules;
    let mut contests = rules.fair.keys();
    contests.any(|it| farm.may_enter(rules, *it) && !farm.fair.contains_key(it))
        || !farm.finale.won && farm.homestead.gives(weeding::Boon::Finale)
}

fn draw(ui: &mut Ui) {
    let state = |world: &World| (*world.resource::<HomesteadTab>(), revision::<Story>(world));
    ui.cover()
        .as_column(space::NONE)
        .follow(state, |ui, &(open, _)| {
            top(ui, open);
            let mut body = ui
                .row(space::XL)
                .grow()
                .align(AlignItems::Stretch)
                .pad(space::XXL, space::XL);
            match open {
                HomesteadTab::Mending => sites::draw(&mut body),
                HomesteadTab::Fair => fair::draw(&mut body),
                HomesteadTab::Ribbons => ribbon_door::draw(&mut body),
                HomesteadTab::Almanac => almanac::draw(&mut body),
                HomesteadTab::Statistics => statistics::draw(&mut body),
            }
        });
}

fn top(ui: &mut Ui, open: HomesteadTab) {
    let words = &ui.data.words;
    let back = ui.world.resource::<CameFrom>().0;
    let all_named = ui.data.viewport.room().x >= WIDEST_ROOM;
    let has_news = has_news(ui);
    let tabs = TABS.map(|(tab, icon)| Tab {
        name: format!("tab/{tab}"),
        icon,
        label: words.get(&format!("homestead-tab-{tab}")),
        open: tab == open,
        badge: (tab == HomesteadTab::Fair && has_news).then(|| "!".into()),
        on_press: Handler::new(move |world| open_tab(world, tab)),
    });
    header(ui, |ui| {
        ui.icon_button("icons/arrow_left").leads_to(back).way_back();
        ui.tabs(tabs, all_named);
        ui.spacer();
        ui.icon_button("icons/gear").opens_pause(PauseTab::Settings);
    });
}
