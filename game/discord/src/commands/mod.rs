//! Every command: who may use it, and its options. Its texts are in `discord-commands.ftl`.

pub(crate) mod registration;
pub(crate) mod text;

use i18n::Texts;
use serde::{Deserialize, Serialize};
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};
use valley::pack::AreaType;
use valley::workshop::Editor;

/// In the order of `/help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Command {
    Claim,
    Plant,
    Mine,
    Fish,
    Fight,
    Profile,
    Bag,
    Item,
    Cooldowns,
    Shop,
    Buy,
    Sell,
    Craft,
    Open,
    Eat,
    Equip,
    Mutate,
    Repair,
    Requests,
    Title,
    Give,
    Trade,
    Top,
    Score,
    Daily,
    Help,
    ForgetMe,
    Create(Editor),
    Edit(Editor),
    AreaLevel,
    EntryList,
    EntryDelete,
    PackImport,
    PackExport,
    StaffGive,
    StaffTake,
    Restock,
    Reset,
    ResetAll,
    StaffLog,
    Setup,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Who {
    /// In any channel.
    Anybody,
    /// In the channels that `/setup` allows.
    Players,
    Staff,
    /// Those with Manage Server.
    Managers,
}

/// One of a command's options. They are listed in the order that a text command takes them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Parameter {
    pub(crate) name: &'static str,
    pub(crate) takes: Takes,
    pub(crate) is_required: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Takes {
    /// With autocomplete.
    Thing(Thing),
    Word,
    /// As text, all the rest of the message.
    Sentence,
    /// From 1 to this.
    Count(i64),
    Flag,
    Member,
    Role,
    Channel,
    File,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Thing {
    Entry(Editor),
    /// Of the kind that the option `kind` has.
    OwnEntry,
    Kind,
    Template(Editor),
    Area(AreaType),
    Owned(Use),
    OnSale,
    Title,
    AnyTitle,
    Measure,
    Date,
}

/// What an owned item is wanted for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Use {
    Giving,
    Tool,
    Selling,
    Opening,
    Eating,
    Wearing,
    Mutating,
    Repairing,
}

const fn optional(name: &'static str, takes: Takes) -> Parameter {
    Parameter {
        name,
        takes,
        is_required: false,
    }
}

const fn required(name: &'static str, takes: Takes) -> Parameter {
    Parameter {
        name,
        takes,
        is_required: true,
    }
}

const MANY: Takes = Takes::Count(1_000_000_000_000);
const AMOUNT: Parameter = optional("amount", MANY);
const LEVEL: Takes = Takes::Count(1000);
const KIND: Takes = Takes::Thing(Thing::Kind);
const REASON: Parameter = required("reason", Takes::Sentence);

impl Command {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        // A level is made and changed by `area-level`.
        let kinds = Editor::ALL.iter().filter(|&&it| it != Editor::Level);
        let editors = kinds.flat_map(|&it| [Self::Create(it), Self::Edit(it)]);
        Self::iter().flat_map(move |command| match command {
            Self::Create(_) => editors.clone().collect(),
            Self::Edit(_) => Vec::new(),
            other => vec![other],
        })
    }

    pub(crate) fn to(kind: AreaType) -> Self {
        match kind {
            AreaType::Mine => Self::Mine,
            AreaType::Lagoon => Self::Fish,
            AreaType::Fight => Self::Fight,
            AreaType::Farm => Self::Plant,
        }
    }

    /// The name that Discord and the log know it by.
    pub(crate) fn id(self) -> String {
        let own: &str = self.into();
        match self {
            Self::Create(editor) | Self::Edit(editor) => format!("{editor}-{own}"),
            _ => own.into(),
        }
    }

    pub(crate) fn name(self, texts: &Texts) -> String {
        texts.get(&format!("slash-{}", self.id()))
    }

    pub(crate) fn about(self, texts: &Texts) -> String {
        texts.get(&format!("slash-{}-about", self.id()))
    }

    pub(crate) fn who(self) -> Who {
        match self {
            Self::Help | Self::ForgetMe => Who::Anybody,
            Self::Create(_)
            | Self::Edit(_)
            | Self::AreaLevel
            | Self::EntryList
            | Self::EntryDelete
            | Self::PackImport
            | Self::PackExport
            | Self::StaffGive
            | Self::StaffTake
            | Self::Restock
            | Self::Reset
            | Self::ResetAll
            | Self::StaffLog => Who::Staff,
            Self::Setup => Who::Managers,
            _ => Who::Players,
        }
    }

    /// Whether its card is for the asker's eyes alone.
    pub(crate) fn is_private(self) -> bool {
        self.who() != Who::Players
    }

    pub(crate) fn parameters(self) -> Vec<Parameter> {
        let entry = |editor| Takes::Thing(Thing::Entry(editor));
        let owned = |purpose| Takes::Thing(Thing::Owned(purpose));
        let trip = |kind| {
            vec![
                optional("level", LEVEL),
                optional("tool", owned(Use::Tool)),
                optional("area", Takes::Thing(Thing::Area(kind))),
            ]
        };
        match self {
            Self::Plant => trip(AreaType::Farm),
            Self::Mine => trip(AreaType::Mine),
            Self::Fish => trip(AreaType::Lagoon),
            Self::Fight => trip(AreaType::Fight),
            Self::Profile => vec![optional("user", Takes::Member)],
            Self::Item => vec![required("item", entry(Editor::Item))],
            Self::Buy => vec![required("item", Takes::Thing(Thing::OnSale)), AMOUNT],
            Self::Sell => vec![required("item", owned(Use::Selling)), AMOUNT],
            Self::Craft => vec![optional("item", entry(Editor::Recipe)), AMOUNT],
            Self::Open => vec![optional("item", owned(Use::Opening))],
            Self::Eat => vec![optional("item", owned(Use::Eating))],
            Self::Equip => vec![required("item", owned(Use::Wearing))],
            Self::Mutate => vec![
                required("item", owned(Use::Mutating)),
                optional("mutation", entry(Editor::Mutation)),
            ],
            Self::Repair => vec![required("item", owned(Use::Repairing))],
            Self::Title => vec![optional("title", Takes::Thing(Thing::Title))],
            Self::Give => vec![
                required("user", Takes::Member),
                optional("item", owned(Use::Giving)),
                AMOUNT,
            ],
            Self::Trade => vec![
                required("user", Takes::Member),
                required("item", owned(Use::Giving)),
                required("amount", MANY),
                required("price", MANY),
            ],
            Self::Top => vec![optional("by", Takes::Thing(Thing::Measure))],
            Self::Score => vec![
                optional("file", Takes::File),
                optional("replay", Takes::Sentence),
            ],
            Self::Daily => vec![optional("date", Takes::Thing(Thing::Date))],
            Self::Create(Editor::Offer) => vec![optional("item", entry(Editor::Item))],
            Self::Create(Editor::Recipe) => vec![required("item", entry(Editor::Item))],
            Self::Create(editor) => vec![
                required("key", Takes::Word),
                optional("like", Takes::Thing(Thing::Template(editor))),
            ],
            Self::Edit(editor) => vec![required("key", entry(editor))],
            Self::AreaLevel => vec![
                required("key", entry(Editor::Area)),
                required("level", LEVEL),
            ],
            Self::EntryList => vec![optional("kind", KIND)],
            Self::EntryDelete => vec![
                required("kind", KIND),
                required("key", Takes::Thing(Thing::OwnEntry)),
                optional("level", LEVEL),
            ],
            Self::PackImport => vec![
                required("file", Takes::File),
                optional("replace", Takes::Flag),
            ],
            Self::StaffGive | Self::StaffTake => vec![
                required("user", Takes::Member),
                optional("item", entry(Editor::Item)),
                AMOUNT,
                REASON,
            ],
            Self::Restock => vec![required("offer", entry(Editor::Offer)), REASON],
            Self::Reset => vec![required("user", Takes::Member), REASON],
            Self::Setup => vec![
                optional("staff-role", Takes::Role),
                optional("channel", Takes::Channel),
                optional("base-pack", Takes::Flag),
                optional("prefix", Takes::Word),
                optional("title", Takes::Thing(Thing::AnyTitle)),
                optional("role", Takes::Role),
            ],
            Self::Claim
            | Self::Bag
            | Self::Cooldowns
            | Self::Shop
            | Self::Requests
            | Self::Help
            | Self::ForgetMe
            | Self::PackExport
            | Self::ResetAll
            | Self::StaffLog => Vec::new(),
        }
    }

    /// Such as `buy <item> [amount]`.
    pub(crate) fn usage(self, texts: &Texts) -> String {
        let written = |parameter: Parameter| match parameter.label(texts) {
            label if parameter.is_required => format!(" <{label}>"),
            label => format!(" [{label}]"),
        };
        let parameters: String = self.parameters().into_iter().map(written).collect();
        self.name(texts) + &parameters
    }
}

impl Parameter {
    pub(crate) fn label(self, texts: &Texts) -> String {
        texts.get(&format!("slash-option-{}", self.name))
    }

    fn about(self, texts: &Texts) -> String {
        texts.get(&format!("slash-option-{}-about", self.name))
    }
}
