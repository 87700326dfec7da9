//! Reads a level file, and refuses one that cannot be played.

use std::collections::BTreeSet;

use crate::layout::Layout;
use crate::{Level, Spot, Tool, WALKER, floor};
use plumbing::{suggest, text};

pub const MAX_BYTES: usize = 1 << 20;
/// In metres from the origin.
const EXTENT: f32 = 40.0;
const HIGHEST: f32 = 3.0;
const MAX_REPAIRS: usize = 200;
const MAX_THINGS: usize = 1000;
/// With bare hands, one for each number key.
const MAX_TOOLS: usize = 9;

/// Every fault, each as `file:line: cause`.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.join("\n"))]
pub struct LevelError(pub Vec<String>);

/// An object's table and its name, if it has one, and what is wrong with it.
type Faults = Vec<(&'static str, String, String)>;

pub(crate) fn level(file: &str, bytes: &[u8]) -> Result<Level, LevelError> {
    let whole = |cause: &str| LevelError(vec![format!("{file}: {cause}")]);
    if bytes.len() > MAX_BYTES {
        return Err(whole("it is over 1 MiB, the limit for a level"));
    }
    let text = &text::decode(bytes)
        .map_err(|error| LevelError(vec![format!("{file}:{}: it {error}", error.line)]))?;
    let layout: Layout = toml::from_str(text).map_err(|error| {
        let line = text::line_at(text, error.span().map_or(0, |span| span.start));
        LevelError(vec![format!(
            "{file}:{line}: {}{}",
            error.message().trim_end(),
            suggest::for_serde(error.message())
        )])
    })?;
    let refuse = |faults: Faults| {
        let placed = |(table, name, cause): (&str, String, String)| {
            format!("{file}:{}: {cause}", line_of(text, table, &name))
        };
        if faults.is_empty() {
            Ok(())
        } else {
            Err(LevelError(faults.into_iter().map(placed).collect()))
        }
    };
    refuse(out_of_bounds(&layout))?;
    let level = Level::of(layout);
    refuse(unplayable(&level)).map(|()| level)
}

/// Of the last object with this name in the table, or else of the table.
fn line_of(text: &str, table: &str, name: &str) -> usize {
    let mut header = "";
    let mut first = None;
    let mut named = None;
    for (number, line) in (1..).zip(text.lines().map(str::trim_start)) {
        let starts_it = line.trim_start_matches(['[', ' ']).starts_with(table);
        header = if line.starts_with("[[") { line } else { header };
        first = first.or(starts_it.then_some(number));
        let mut parts = line.split(['"', '\'']);
        let is_its_name = parts
            .next()
            .is_some_and(|key| ["id", "tool"].contains(&key.trim_end_matches([' ', '='])))
            && parts.next() == Some(name);
        named = (is_its_name && header.contains(table))
            .then_some(number)
            .or(named);
    }
    named.or(first).unwrap_or(1)
}

fn out_of_bounds(layout: &Layout) -> Faults {
    let mut faults = Faults::new();
    let mut ids = BTreeSet::new();
    let mut require = |holds: bool, table, name: &str, cause: String| {
        faults.extend((!holds).then(|| (table, name.into(), cause)));
    };
    let is_low = |at: [f32; 3]| (0.0..=HIGHEST).contains(&at[1]);
    let high = |what: String| {
        format!("{what} is out of reach: it must be from 0 to {HIGHEST} m above the floor")
    };
    let near = |numbers: &[f32]| numbers.iter().all(|it| it.abs() <= EXTENT);
    let far = |what: &str| format!("{what} is not within {EXTENT} m of the origin");
    require(
        (10..=3600).contains(&layout.clock),
        "clock",
        "",
        "`clock` must be from 10 to 3600 seconds".into(),
    );
    for (count, least, most, key) in [
        (layout.rooms.len(), 1, 50, "room"),
        (layout.doorways.len(), 0, 100, "doorway"),
        (layout.furniture.len(), 0, MAX_THINGS, "furniture"),
        (layout.repairs.len(), 1, MAX_REPAIRS, "repair"),
        (layout.tools.len(), 0, MAX_TOOLS, "tool"),
    ] {
        require(
            (least..=most).contains(&count),
            key,
            "",
            format!("a level has {least} to {most} of `{key}`, not {count}"),
        );
    }
    let start = layout.start.at;
    let culprit = layout.troublemaker.at;
    require(
        near(&[start.x, start.z]) && layout.start.facing.is_finite(),
        "start",
        "",
        far("the start"),
    );
    require(
        near(&[culprit.x, culprit.z]),
        "troublemaker",
        "",
        far("the troublemaker"),
    );
    for door in &layout.doorways {
        require(
            near(&[door.at.x, door.at.z, door.width]) && door.width > 0.0,
            "doorway",
            "",
            "a doorway has no width, or is too far away".into(),
        );
    }
    for room in &layout.rooms {
        let id = &room.id;
        let from = room.from;
        let to = room.to;
        require(
            near(&[from.x, from.z, to.x, to.z]),
            "room",
            id,
            far(&format!("the room `{id}`")),
        );
        require(
            to.x - from.x >= 1.0 && to.z - from.z >= 1.0,
            "room",
            id,
            format!("the room `{id}` must end 1 m or more east and south of `from`"),
        );
        require(
            !room.floor_colors.is_empty(),
            "room",
            id,
            format!("the room `{id}` has no floor colour"),
        );
        require(
            ids.insert(("room", id.clone())),
            "room",
            id,
            format!("there are two rooms `{id}`"),
        );
    }
    let furniture = layout
        .furniture
        .iter()
        .map(|it| ("furniture", &it.id, it.at, it.turn, it.blocks));
    for (table, id, at, turn, blocks) in furniture.chain(
        layout
            .repairs
            .iter()
            .map(|it| ("repair", &it.id, it.at, it.turn, it.blocks)),
    ) {
        require(near(&at), table, id, far(&format!("`{id}`")));
        require(
            turn.is_finite(),
            table,
            id,
            format!("`{id}` has a `turn` that is no number"),
        );
        require(
            blocks
                .iter()
                .flatten()
                .all(|side| (0.0..=EXTENT).contains(side)),
            table,
            id,
            format!("`{id}` has a `blocks` outside 0 to {EXTENT}"),
        );
    }
    for repair in &layout.repairs {
        let id = &repair.id;
        let steps = &repair.steps;
        require(
            is_low(repair.centre()),
            "repair",
            id,
            high(format!("the repair `{id}`")),
        );
        require(
            ids.insert(("repair", id.clone())),
            "repair",
            id,
            format!("there are two repairs `{id}`"),
        );
        require(
            near(&repair.aim) && (0.1..=2.0).contains(&repair.radius),
            "repair",
            id,
            format!("the repair `{id}` needs an `aim` near it, and a `radius` from 0.1 to 2"),
        );
        require(
            (1..=4).contains(&steps.len()),
            "repair",
            id,
            format!("the repair `{id}` must have 1 to 4 steps"),
        );
        require(
            steps.iter().all(|it| (0.1..=60.0).contains(&it.seconds)),
            "repair",
            id,
            format!("each step of the repair `{id}` must take 0.1 to 60 seconds"),
        );
    }
    for lying in &layout.tools {
        let tool = lying.tool.to_string();
        require(
            is_low(lying.at),
            "tool",
            &tool,
            high(format!("the tool `{tool}`")),
        );
        require(
            near(&lying.at),
            "tool",
            &tool,
            far(&format!("the tool `{tool}`")),
        );
        require(
            lying.tool != Tool::Hands && ids.insert(("tool", tool.clone())),
            "tool",
            &tool,
            format!("the player would have `{tool}` twice"),
        );
    }
    faults
}

fn unplayable(level: &Level) -> Faults {
    let layout = &level.layout;
    let slots = level.slots();
    let mut faults = Faults::new();
    let stuck = |spot: Spot| match floor::obstacles(layout)
        .find(|(_, block)| block.touches(spot, WALKER))
    {
        Some((id, _)) => Some(format!("inside `{id}`")),
        None if level.solid_walls().any(|wall| wall.touches(spot, WALKER)) => {
            Some("inside a wall".into())
        }
        None if level.room_at(spot).is_none() => Some("outside every room".into()),
        None => (!level.grid.is_near_open(spot))
            .then(|| "where it cannot be walked to, or away from".into()),
    };
    if let Some(place) = stuck(layout.start.at) {
        // Everything else would be unreachable too.
        return vec![("start", String::new(), format!("the start is {place}"))];
    }
    for Spot { x, z } in layout.doorways.iter().map(|door| door.at) {
        let is_cut = layout.rooms.iter().any(|room| {
            let edges = [
                room.from.x - x,
                room.to.x - x,
                room.from.z - z,
                room.to.z - z,
            ];
            room.holds(Spot { x, z }) && edges.iter().any(|away| away.abs() < 0.01)
        });
        faults.extend((!is_cut).then(|| {
            (
                "doorway",
                String::new(),
                format!("the doorway at [{x}, {z}] is on no room's edge"),
            )
        }));
    }
    let who = layout.troublemaker.who;
    faults.extend(stuck(layout.troublemaker.at).map(|place| {
        (
            "troublemaker",
            String::new(),
            format!("the troublemaker `{who}` starts {place}"),
        )
    }));
    let calmer = who.habits().calmed_by;
    faults.extend((!slots.contains(&calmer)).then(|| {
        (
            "troublemaker",
            String::new(),
            format!("the troublemaker `{who}` is calmed by `{calmer}`, which is not in the level"),
        )
    }));
    let (to_repairs, to_tools) = level.routes.split_at(layout.repairs.len());
    for (repair, route) in layout.repairs.iter().zip(to_repairs) {
        let mut blame = |cause: String| {
            faults.push((
                "repair",
                repair.id.clone(),
                format!("the repair `{}` {cause}", repair.id),
            ));
        };
        for step in repair
            .steps
            .iter()
            .filter(|step| !slots.contains(&step.tool))
        {
            blame(format!("needs `{}`, which is not in the level", step.tool));
        }
        if route.is_none() {
            blame(
                "is unreachable: no floor that can be walked to has it in reach and in sight"
                    .into(),
            );
        }
    }
    for (lying, _) in layout
        .tools
        .iter()
        .zip(to_tools)
        .filter(|(_, route)| route.is_none())
    {
        faults.push((
            "tool",
            lying.tool.to_string(),
            format!("the tool `{}` is unreachable", lying.tool),
        ));
    }
    faults
}
