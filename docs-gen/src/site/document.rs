//! One page of Markdown as HTML, with its headings, its links and its text.

use std::collections::BTreeMap;

use plumbing::text::line_at;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use serde::Serialize;

use super::links::{Link, Origin, Target};
use crate::manual::{Manual, slug};

pub(super) struct Document {
    pub(super) origin: Origin,
    pub(super) html: String,
    pub(super) headings: Vec<Heading>,
    pub(super) links: Vec<Link>,
}

#[derive(Serialize)]
pub(super) struct Heading {
    pub(super) level: u8,
    pub(super) id: String,
    pub(super) text: String,
    /// The text from here to the next heading.
    #[serde(skip)]
    pub(super) section: String,
}

impl Document {
    pub(super) fn read(origin: Origin, markdown: &str, manual: &Manual) -> Self {
        let parser = Parser::new_ext(markdown, Options::ENABLE_TABLES);
        let (mut events, spans): (Vec<_>, Vec<_>) = parser.into_offset_iter().unzip();
        let mut document = Self {
            origin,
            html: String::new(),
            headings: headings(&mut events),
            links: Vec::new(),
        };
        for (index, span) in spans.iter().enumerate() {
            document.relink(&mut events[index..], manual.voice.language, || {
                line_at(markdown, span.start)
            });
        }
        let is_hand_written = matches!(document.origin, Origin::HandWritten(_));
        pulldown_cmark::html::push_html(
            &mut document.html,
            dressed(&events, manual, is_hand_written).into_iter(),
        );
        document
    }

    /// If the first event opens a link or a picture, points it into the site.
    fn relink(&mut self, events: &mut [Event], reader: i18n::Language, line: impl Fn() -> usize) {
        let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = &mut events[0]
        else {
            return;
        };
        let target = self.origin.resolve(dest_url);
        let written = dest_url.to_string();
        let address = target.address(reader);
        let line = if matches!(self.origin, Origin::HandWritten(_)) {
            line()
        } else {
            0
        };
        if let Some(address) = address.or_else(|| (target == Target::Web).then(|| written.clone()))
        {
            *dest_url = address.into();
        } else {
            // The site has no copy of the source code, so only the words stay.
            let end = events
                .iter()
                .position(|event| matches!(event, Event::End(TagEnd::Link | TagEnd::Image)));
            [0].into_iter()
                .chain(end)
                .for_each(|index| events[index] = Event::Text("".into()));
        }
        self.links.push(Link {
            written,
            line,
            target,
        });
    }
}

/// Gives each heading its anchor too.
fn headings(events: &mut [Event]) -> Vec<Heading> {
    let (mut headings, mut taken, mut opened) =
        (Vec::<Heading>::new(), BTreeMap::<String, u32>::new(), None);
    for index in 0..events.len() {
        match (&events[index], headings.last_mut(), opened) {
            (Event::Start(Tag::Heading { level, .. }), ..) => {
                headings.push(Heading {
                    level: *level as u8,
                    id: String::new(),
                    text: String::new(),
                    section: String::new(),
                });
                opened = Some(index);
            }
            (Event::End(TagEnd::Heading(_)), Some(heading), Some(start)) => {
                let slug = slug(&heading.text);
                let before = *taken
                    .entry(slug.clone())
                    .and_modify(|count| *count += 1)
                    .or_default();
                heading.id = if before == 0 {
                    slug
                } else {
                    format!("{slug}-{before}")
                };
                heading.text = heading.text.trim().into();
                if let Event::Start(Tag::Heading { id, .. }) = &mut events[start] {
                    *id = Some(heading.id.clone().into());
                }
                opened = None;
            }
            (Event::Text(text) | Event::Code(text), Some(heading), Some(_)) => heading.text += text,
            (Event::Text(text) | Event::Code(text), Some(heading), None) => heading.section += text,
            (
                Event::SoftBreak | Event::End(TagEnd::Paragraph | TagEnd::TableCell | TagEnd::Item),
                Some(heading),
                None,
            ) => {
                heading.section.push(' ');
            }
            _ => {}
        }
    }
    headings
}

/// Tables get a box to scroll in, and a picture that stands alone becomes a figure.
fn dressed<'a>(mut events: &[Event<'a>], manual: &Manual, is_hand_written: bool) -> Vec<Event<'a>> {
    let html = |text: &str| Event::Html(text.to_owned().into());
    let mut out = Vec::with_capacity(events.len());
    while let [event, rest @ ..] = events {
        events = rest;
        match (event, rest) {
            (
                Event::Start(Tag::Paragraph),
                [Event::Start(Tag::Image { dest_url, .. }), inside @ ..],
            ) if let Some(end) = inside
                .iter()
                .position(|it| *it == Event::End(TagEnd::Image))
                && inside.get(end + 1) == Some(&Event::End(TagEnd::Paragraph)) =>
            {
                let words = inside[..end].iter().filter_map(|it| match it {
                    Event::Text(text) | Event::Code(text) => Some(&text[..]),
                    _ => None,
                });
                out.push(html(&figure(dest_url, &words.collect::<String>(), manual)));
                events = &inside[end + 2..];
            }
            (Event::Start(Tag::Table(_)), _) => {
                out.extend([html("<div class=\"table\" tabindex=\"0\">"), event.clone()]);
            }
            (Event::End(TagEnd::Table), _) => out.extend([event.clone(), html("</div>\n")]),
            (Event::Html(text) | Event::InlineHtml(text), _) if is_hand_written => {
                out.push(Event::Text(text.clone()));
            }
            _ => out.push(event.clone()),
        }
    }
    out
}

/// A diagram is put in the page, where it has the site's fonts and can be pressed.
fn figure(address: &str, caption: &str, manual: &Manual) -> String {
    let escaped = |text: &str| {
        let mut bytes = Vec::new();
        tera::escape_html(text, &mut bytes).map_or_else(
            |_| String::new(),
            |()| String::from_utf8_lossy(&bytes).into(),
        )
    };
    let name = address
        .strip_prefix("../diagrams/")
        .and_then(|file| file.strip_suffix(".svg"));
    let address = escaped(address);
    let caption = escaped(caption);
    match name.and_then(|name| manual.diagrams.get_key_value(name)) {
        Some((name, svg)) => {
            format!("<figure class=\"diagram\" data-diagram=\"{name}\">{svg}</figure>\n")
        }
        None => format!(
            "<figure><img loading=\"lazy\" src=\"{address}\" alt=\"{caption}\"><figcaption>{caption}</figcaption></figure>\n"
        ),
    }
}
