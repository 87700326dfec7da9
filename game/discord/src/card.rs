//! What the bot answers. Its texts are plain: each transport escapes them as it needs.

use jiff::Timestamp;
use valley::pack::Picture;

use crate::action::Action;
use crate::ids::{ChannelId, RoleId, UserId};

pub(crate) enum Reply {
    /// It takes the place of the card whose button was pressed, if there is one.
    Card(Card),
    /// A message of its own, which only the asker sees where that is possible.
    Aside(Card),
    Form(Form),
    Suggestions(Vec<Suggestion>),
    /// The request has had its answer. The card is for a transport that must say something.
    Repeated(Card),
    /// The asker is past their rate.
    TooFast(Card),
}

impl Reply {
    /// For where no form can be opened.
    pub(crate) fn into_card(self) -> Option<Card> {
        match self {
            Self::Card(card) | Self::Aside(card) | Self::Repeated(card) | Self::TooFast(card) => {
                Some(card)
            }
            Self::Form(form) => {
                let button = Button::new(form.opener, form.action).main();
                Some(Card::new(form.title, "icons/pencil").row([button]))
            }
            Self::Suggestions(_) => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Card {
    pub(crate) title: String,
    pub(crate) tone: Tone,
    pub(crate) picture: Option<Icon>,
    pub(crate) lines: Vec<Line>,
    pub(crate) fields: Vec<Field>,
    pub(crate) footer: Option<String>,
    pub(crate) menu: Option<Menu>,
    pub(crate) rows: Vec<Vec<Button>>,
    pub(crate) file: Option<File>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Main,
    Good,
    Bad,
}

#[derive(Clone)]
pub(crate) struct Icon {
    /// The whole name of one of the game's pictures.
    pub(crate) built_in: &'static str,
    /// A pack's own, which is shown instead where it can be.
    pub(crate) own: Option<Picture>,
}

#[derive(Default)]
pub(crate) struct Line {
    pub(crate) icon: Option<Icon>,
    /// With spaces between them.
    pub(crate) spans: Vec<Span>,
}

pub(crate) enum Span {
    Text(String),
    Bold(String),
    /// Several lines, as they are.
    Block(String),
    Member(UserId),
    Role(RoleId),
    Channel(ChannelId),
    /// As a countdown where that is possible, and otherwise as the text.
    Time(Timestamp, String),
}

pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) lines: Vec<Line>,
    /// Beside its neighbours.
    pub(crate) is_narrow: bool,
}

pub(crate) struct Button {
    pub(crate) label: String,
    pub(crate) action: Action,
    pub(crate) tone: Tone,
    pub(crate) icon: Option<Icon>,
    /// `None` is the asker.
    owner: Option<UserId>,
}

pub(crate) struct Menu {
    pub(crate) hint: String,
    pub(crate) choices: Vec<Button>,
}

pub(crate) struct File {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

pub(crate) struct Form {
    pub(crate) title: String,
    /// Pressed, it opens the form; submitted, it takes the answers.
    pub(crate) action: Action,
    pub(crate) questions: Vec<Question>,
    /// The label of a button that opens it, for where it cannot be opened at once.
    pub(crate) opener: String,
}

#[derive(Default)]
pub(crate) struct Question {
    pub(crate) name: &'static str,
    pub(crate) label: String,
    pub(crate) help: Option<String>,
    pub(crate) example: Option<&'static str>,
    pub(crate) value: String,
    pub(crate) is_required: bool,
    pub(crate) is_long: bool,
    /// With none, the answer is typed.
    pub(crate) choices: Vec<Suggestion>,
}

#[derive(Clone)]
pub(crate) struct Suggestion {
    pub(crate) label: String,
    pub(crate) value: String,
}

impl Card {
    pub(crate) fn new(title: String, picture: impl Into<Icon>) -> Self {
        Self {
            title,
            picture: Some(picture.into()),
            ..Self::default()
        }
    }

    /// A few words that say why nothing was done.
    pub(crate) fn refusal(line: impl Into<Line>) -> Self {
        Self::default().tone(Tone::Bad).line(line)
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) fn line(self, line: impl Into<Line>) -> Self {
        self.lines([line])
    }

    pub(crate) fn lines(mut self, lines: impl IntoIterator<Item = impl Into<Line>>) -> Self {
        self.lines.extend(lines.into_iter().map(Into::into));
        self
    }

    /// Puts what has just happened at the top.
    pub(crate) fn news(mut self, news: String) -> Self {
        self.lines.insert(0, Line::of("icons/check").bold(news));
        self.tone(Tone::Good)
    }

    /// Puts why it has come back at the top.
    pub(crate) fn alert(mut self, alert: String) -> Self {
        self.lines.insert(0, Line::of("icons/warning").bold(alert));
        self.tone(Tone::Bad)
    }

    /// One with no lines is left out.
    pub(crate) fn field(self, name: String, lines: impl IntoIterator<Item = Line>) -> Self {
        self.with_field(name, lines.into_iter().collect(), false)
    }

    pub(crate) fn fact(self, name: String, line: impl Into<Line>) -> Self {
        self.with_field(name, vec![line.into()], true)
    }

    fn with_field(mut self, name: String, lines: Vec<Line>, is_narrow: bool) -> Self {
        self.fields.extend((!lines.is_empty()).then_some(Field {
            name,
            lines,
            is_narrow,
        }));
        self
    }

    pub(crate) fn footer(self, footer: String) -> Self {
        let footer = Some(footer);
        Self { footer, ..self }
    }

    pub(crate) fn menu(self, hint: String, choices: impl IntoIterator<Item = Button>) -> Self {
        let choices: Vec<_> = choices.into_iter().collect();
        let menu = (!choices.is_empty()).then_some(Menu { hint, choices });
        Self { menu, ..self }
    }

    /// A button that is `None` is left out.
    pub(crate) fn row(mut self, row: impl IntoIterator<Item = impl Into<Option<Button>>>) -> Self {
        let row: Vec<_> = row.into_iter().filter_map(Into::into).collect();
        self.rows.extend((!row.is_empty()).then_some(row));
        self
    }

    pub(crate) fn file(self, name: String, bytes: Vec<u8>) -> Self {
        let file = Some(File { name, bytes });
        Self { file, ..self }
    }
}

impl From<&'static str> for Icon {
    fn from(built_in: &'static str) -> Self {
        let own = None;
        Self { built_in, own }
    }
}

impl Line {
    pub(crate) fn of(icon: impl Into<Icon>) -> Self {
        Self {
            icon: Some(icon.into()),
            spans: Vec::new(),
        }
    }

    pub(crate) fn span(mut self, span: Span) -> Self {
        self.spans.push(span);
        self
    }

    pub(crate) fn text(self, text: impl Into<String>) -> Self {
        self.span(Span::Text(text.into()))
    }

    pub(crate) fn bold(self, text: impl Into<String>) -> Self {
        self.span(Span::Bold(text.into()))
    }

    /// Each after a dot.
    pub(crate) fn details(self, details: impl IntoIterator<Item = String>) -> Self {
        let add = |line: Self, detail| line.text(format!("· {detail}"));
        details.into_iter().fold(self, add)
    }
}

impl From<String> for Line {
    fn from(text: String) -> Self {
        Self::default().text(text)
    }
}

impl From<Span> for Line {
    fn from(span: Span) -> Self {
        Self::default().span(span)
    }
}

impl Button {
    pub(crate) fn new(label: String, action: Action) -> Self {
        Self {
            label,
            action,
            tone: Tone::Plain,
            icon: None,
            owner: None,
        }
    }

    pub(crate) fn id(&self, asker: UserId) -> String {
        self.action.id_for(self.owner.unwrap_or(asker))
    }

    pub(crate) fn owned_by(self, member: UserId) -> Self {
        let owner = Some(member);
        Self { owner, ..self }
    }

    pub(crate) fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub(crate) fn main(self) -> Self {
        self.tone(Tone::Main)
    }

    pub(crate) fn icon(self, icon: impl Into<Icon>) -> Self {
        let icon = Some(icon.into());
        Self { icon, ..self }
    }
}

impl Form {
    /// In characters, of one answer.
    pub(crate) const MAX_ANSWER: usize = 4000;
    pub(crate) const MAX_QUESTIONS: usize = 5;
}
