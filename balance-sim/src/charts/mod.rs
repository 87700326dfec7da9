//! Every plot: what it shows, and its words.

mod beyond;
mod experiments;

use std::path::Path;
use std::sync::Arc;

use anyhow::bail;
use i18n::{Language, Notation, Texts};
use plumbing::{files, text};

use crate::campaigns::{DaySummary, Novelty, Summary};
use crate::plots::{Axis, Body, Plot, Scale, Series};
use crate::statistics::{Sketch, Spread};
use crate::studies::{LevelRow, Replanting, Studies};

/// The game's text in one language, with the plots' own.
pub(crate) struct Words(Arc<Texts>);

/// In a language's folder.
const OWN_FILE: &str = "manual/plots.ftl";

impl Words {
    /// From a folder such as `locales`.
    pub(crate) fn read(locales: &Path, language: Language) -> anyhow::Result<Self> {
        let sources = |language: Language| {
            let mut sources = Vec::new();
            for (name, path) in files::under(&locales.join(language.to_string()))? {
                if name == OWN_FILE || name.ends_with(".ftl") && !name.starts_with("manual/") {
                    let source = text::normalise(&files::read_text(&path, 4)?);
                    if let Some((offset, cause)) = i18n::syntax_error(&source) {
                        bail!(
                            "{}:{}: {cause}",
                            path.display(),
                            text::line_at(&source, offset)
                        );
                    }
                    sources.push(source);
                }
            }
            Ok(sources)
        };
        let (own, english) = (sources(language)?, sources(Language::English)?);
        Ok(Self(
            Texts::from_sources(language, Notation::Short, own, english).into(),
        ))
    }

    pub(crate) fn english() -> Self {
        let own = text::decode_lossy(include_bytes!("../../../locales/en/manual/plots.ftl"));
        let game = content::texts(Language::English.into()).map(|file| file.text);
        let sources = Vec::from_iter(game.chain([&*own]).map(String::from));
        Self(
            Texts::from_sources(Language::English, Notation::Short, sources.clone(), sources)
                .into(),
        )
    }

    fn axis(&self, name: &str, scale: Scale) -> Axis {
        Axis {
            label: self.0.get(&format!("plot-axis-{name}")),
            scale,
        }
    }

    fn series(&self, name: &str, points: Vec<(f64, Spread)>) -> Series {
        Series {
            label: self.0.get(&format!("plot-series-{name}")),
            points,
        }
    }

    fn plot(&self, name: &'static str, note: &str, x: Axis, body: Body) -> Plot {
        let [low, high, sure] = [0.1, 0.9, 0.95].map(|share| self.0.percent(share));
        let note = self.0.with(
            &format!("plot-note-{note}"),
            &[("low", &low), ("high", &high), ("sure", &sure)],
        );
        Plot {
            name,
            title: self.0.get(&format!("plot-{name}-title")),
            note,
            x,
            body,
            texts: self.0.clone(),
        }
    }

    fn daily(&self, name: &'static str, y: (&str, Scale), series: Vec<Series>) -> Plot {
        self.plot(
            name,
            "band",
            self.axis("day", Scale::Ordinal),
            Body::Curves {
                y: self.axis(y.0, y.1),
                series,
            },
        )
    }

    pub(crate) fn story_plots(&self, summary: &Summary, studies: &Studies) -> Vec<Plot> {
        let series = |name, sketch: fn(&DaySummary) -> &Sketch| {
            self.series(name, summary.by_day(|day| sketch(day).spread()))
        };
        let waiting = summary.by_day(|day| {
            Spread::exactly(f64::from(day.empty_handed) / f64::from(day.income.count))
        });
        let waiting = Body::Curves {
            y: self.axis("runs", Scale::Percent),
            series: vec![Series {
                label: String::new(),
                points: waiting,
            }],
        };
        let position = Series {
            label: String::new(),
            points: summary.progress(),
        };
        vec![
            self.daily(
                "income",
                ("coins", Scale::Log),
                vec![
                    series("income", |it| &it.income),
                    series("wallet", |it| &it.wallet),
                ],
            ),
            self.daily("progress", ("field", Scale::Ordinal), vec![position]),
            self.daily(
                "damage",
                ("health", Scale::Log),
                vec![
                    series("stomp", |it| &it.stomp_damage),
                    series("health", |it| &it.health),
                ],
            ),
            self.daily(
                "losses",
                ("dropped", Scale::Percent),
                vec![
                    series("dusk", |it| &it.to_dusk),
                    series("ants", |it| &it.to_ants),
                ],
            ),
            self.plot(
                "waiting",
                "share",
                self.axis("day", Scale::Ordinal),
                waiting,
            ),
            self.replanting_plot(&studies.replanting),
            self.firsts_plot("purchases", summary, 0, |it| {
                matches!(it, Novelty::Upgrade(_))
            }),
            self.payback_plot(studies),
            self.arcade_plot(&studies.arcade),
            self.firsts_plot("novelty", summary, 1, |it| match it {
                Novelty::Upgrade(upgrade) => upgrade.gadget().is_some(),
                // They come in no order.
                Novelty::Keepsake(_)
                | Novelty::Stage(..)
                | Novelty::Contest(_)
                | Novelty::Bramble => false,
                _ => true,
            }),
        ]
    }

    /// `clock` is 0 for days and 1 for minutes.
    fn firsts_plot(
        &self,
        name: &'static str,
        summary: &Summary,
        clock: usize,
        is_shown: fn(Novelty) -> bool,
    ) -> Plot {
        let label = |novelty| match novelty {
            Novelty::Upgrade(upgrade) => self.0.get(&format!("upgrade-{upgrade}")),
            Novelty::Field(field) => self.0.counted("field-number", field.number()),
            Novelty::Tin => self.0.get("garden-tin"),
            Novelty::Pest(pest) => self.0.get(&format!("pest-{pest}")),
            Novelty::Keepsake(keepsake) => self.0.get(&format!("keepsake-{keepsake}")),
            Novelty::Crop(crop) => self.0.get(&format!("crop-{crop}")),
            Novelty::Stage(site, _) => self.0.get(&format!("site-{site}")),
            Novelty::Contest(contest) => self.0.get(&format!("contest-{contest}")),
            Novelty::Bramble => self.0.get("boss-bramble"),
            Novelty::King => self.0.get("boss-king"),
        };
        let is_early = |novelty| !matches!(novelty, Novelty::Field(field) if field.number() > 12);
        let firsts = summary
            .firsts
            .iter()
            .filter(|it| is_shown(*it.0) && is_early(*it.0));
        let rows = firsts.map(|(&novelty, sketches)| (label(novelty), sketches[clock].spread()));
        self.plot(
            name,
            "bar",
            self.axis(["day", "minutes"][clock], Scale::Count),
            Body::Ranges(sorted(rows)),
        )
    }

    fn payback_plot(&self, studies: &Studies) -> Plot {
        // Past this, the upgrade never pays back in any harvest that a person would play.
        let capped = |days: f64| {
            if days > 1000.0 {
                f64::INFINITY
            } else {
                days.max(0.001)
            }
        };
        let rows = studies.paybacks.iter().filter_map(|it| {
            Some((
                self.0.get(&format!("upgrade-{}", it.upgrade)),
                it.days?.map(capped),
            ))
        });
        self.plot(
            "payback",
            "interval",
            self.axis("days", Scale::Log),
            Body::Ranges(sorted(rows)),
        )
    }

    fn replanting_plot(&self, fields: &[Replanting]) -> Plot {
        let series = |name, days: fn(&Replanting) -> Spread| {
            self.series(
                name,
                fields
                    .iter()
                    .map(|it| (it.field.number().into(), days(it)))
                    .collect(),
            )
        };
        let series = vec![
            series("first", |it| it.first_days),
            series("again", |it| it.again_days),
        ];
        self.plot(
            "replanting",
            "band",
            self.axis("field", Scale::Ordinal),
            Body::Curves {
                y: self.axis("days", Scale::Count),
                series,
            },
        )
    }

    pub(crate) fn arcade_plot(&self, players: &[(String, Vec<LevelRow>)]) -> Plot {
        /// More levels than this are pooled, or the lines would be a thicket.
        const MAX_POINTS: usize = 20;
        let count = players
            .iter()
            .map(|(_, rows)| rows.len())
            .max()
            .unwrap_or(0);
        let pooled = if count > MAX_POINTS {
            count.div_ceil(MAX_POINTS / 2)
        } else {
            1
        };
        let point = |rows: &[LevelRow]| match rows {
            [row] if pooled == 1 => (row.level.number().into(), row.stars),
            _ => (
                f64::from(rows[rows.len() / 2].level.number()),
                Spread::of(rows.iter().map(|row| row.mean_stars)),
            ),
        };
        let series = |(player, rows): &(String, Vec<LevelRow>)| {
            self.series(player, rows.chunks(pooled).map(point).collect())
        };
        let body = Body::Curves {
            y: self.axis("stars", Scale::Count),
            series: players.iter().rev().map(series).collect(),
        };
        self.plot(
            "arcade",
            if pooled == 1 { "band" } else { "regions" },
            self.axis("level", Scale::Ordinal),
            body,
        )
    }

    pub(crate) fn daily_plot(&self, scores: &[u64]) -> Plot {
        let mut scores = scores.to_vec();
        scores.sort_unstable();
        let points = scores.iter().zip(1..).map(|(&score, rank)| {
            (
                score as f64,
                Spread::exactly(f64::from(rank) / scores.len() as f64),
            )
        });
        let body = Body::Curves {
            y: self.axis("runs", Scale::Percent),
            series: vec![Series {
                label: String::new(),
                points: points.collect(),
            }],
        };
        self.plot("scores", "scores", self.axis("coins", Scale::Ordinal), body)
    }
}

fn sorted(rows: impl Iterator<Item = (String, Spread)>) -> Vec<(String, Spread)> {
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| a.1.p50.total_cmp(&b.1.p50));
    rows
}
