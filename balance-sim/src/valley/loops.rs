//! Finds mixes of buying, selling, crafting, opening and delivering that leave no less of anything,
//! and more of something.
//!
//! That is a linear programme over how often each trade is made. Offers with a stock or a limit,
//! chests that open once a day and requests made once are left out: they cannot be repeated at will.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::anyhow;
use microlp::{ComparisonOp, OptimizationDirection, Problem};
use serde::Serialize;
use valley::Catalogue;
use valley::pack::{Amount, Reward};

const MAX_LOOPS: usize = 20;
/// No item's key has a space.
const COINS: &str = "the purse";
const SEEDS: &str = "Rare Seeds";
/// Against what passes through the loop, a gain under this is rounding.
const NOISE: f64 = 1e-9;

struct Trade<'a> {
    name: String,
    /// What one go of it adds and takes.
    net: BTreeMap<&'a str, f64>,
}

#[derive(Serialize)]
pub(super) struct Loop {
    /// How often each is done, for each go of the rarest.
    steps: BTreeMap<String, f64>,
    gains: BTreeMap<String, f64>,
}

impl fmt::Display for Loop {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let figure = crate::table::figure;
        let steps: Vec<_> = self
            .steps
            .iter()
            .take(12)
            .map(|(name, &times)| format!("{name} ×{}", figure(times)))
            .collect();
        let gains: Vec<_> = self
            .gains
            .iter()
            .take(12)
            .map(|(good, &more)| format!("{} to {good}", figure(more)))
            .collect();
        write!(out, "{} adds {}", steps.join(", "), gains.join(" and "))
    }
}

fn trades(catalogue: &Catalogue) -> Vec<Trade<'_>> {
    fn trade<'a>(
        name: String,
        costs: &'a [Amount],
        others: impl IntoIterator<Item = (&'a str, f64)>,
    ) -> Trade<'a> {
        let mut net = BTreeMap::new();
        for (good, change) in costs
            .iter()
            .map(|it| (it.item_key.as_str(), -(it.qty as f64)))
            .chain(others)
        {
            *net.entry(good).or_default() += change;
        }
        net.retain(|_, change| *change != 0.0);
        Trade { name, net }
    }
    let offers = catalogue
        .offers
        .values()
        .filter(|it| it.enabled && it.stock.or(it.per_user_limit).is_none());
    let bought = offers.map(|it| {
        trade(
            format!("buy {}", it.id),
            &it.price.items,
            [
                (COINS, -(it.price.coins as f64)),
                (it.item_key.as_str(), 1.0),
            ],
        )
    });
    let made = catalogue.recipes.iter().map(|(key, it)| {
        trade(
            format!("craft {key}"),
            &it.ingredients,
            [(key.as_str(), it.qty as f64)],
        )
    });
    let opened = catalogue.items.iter().filter_map(|(key, item)| {
        let rewards = item
            .props
            .chest
            .as_ref()
            .filter(|chest| chest.consume_on_open)?
            .rewards
            .iter();
        let gains = rewards.filter_map(gain);
        Some(trade(
            format!("open {key}"),
            &[],
            gains.chain([(key.as_str(), -1.0)]),
        ))
    });
    // At the best prices that perks can bring.
    let markup = 100 + u64::from(catalogue.gifts(u64::MAX).sell_percent);
    let sold = catalogue.items.iter().filter_map(|(key, item)| {
        let price = item.sell_price? * markup / 100;
        let net = [(COINS, price as f64), (key.as_str(), -1.0)];
        Some(trade(format!("sell {key}"), &[], net))
    });
    let repeated = catalogue.requests.values().filter(|it| !it.once);
    let delivered = repeated.map(|it| {
        let paid = [(COINS, -(it.wants.coins as f64))];
        let net = it.rewards.iter().filter_map(gain).chain(paid);
        trade(format!("deliver {}", it.key), &it.wants.items, net)
    });
    bought
        .chain(made)
        .chain(opened)
        .chain(sold)
        .chain(delivered)
        .collect()
}

fn gain(reward: &Reward) -> Option<(&str, f64)> {
    match reward {
        Reward::Coins { amount } => Some((COINS, *amount as f64)),
        Reward::Seeds { amount } => Some((SEEDS, *amount as f64)),
        Reward::Item { item_key, qty } => Some((item_key.as_str(), *qty as f64)),
        Reward::Role { .. } => None,
    }
}

/// Drops each trade that takes what no trade left can give. In most packs that leaves nothing to
/// solve.
fn sustainable(trades: Vec<Trade>) -> Vec<Trade> {
    let (mut givers, mut takers) = (
        BTreeMap::<&str, usize>::new(),
        BTreeMap::<&str, Vec<usize>>::new(),
    );
    for (index, (good, &change)) in trades
        .iter()
        .enumerate()
        .flat_map(|(index, it)| it.net.iter().map(move |net| (index, net)))
    {
        *givers.entry(good).or_default() += usize::from(change > 0.0);
        takers
            .entry(good)
            .or_default()
            .extend((change < 0.0).then_some(index));
    }
    let mut is_kept = vec![true; trades.len()];
    let mut dry = Vec::from_iter(givers.iter().filter(|it| *it.1 == 0).map(|it| *it.0));
    while let Some(good) = dry.pop() {
        for &index in takers[good]
            .iter()
            .filter(|&&index| std::mem::take(&mut is_kept[index]))
        {
            for (&given, _) in trades[index].net.iter().filter(|it| *it.1 > 0.0) {
                givers.entry(given).and_modify(|count| *count -= 1);
                dry.extend((givers[given] == 0).then_some(given));
            }
        }
    }
    trades
        .into_iter()
        .zip(is_kept)
        .filter_map(|(trade, is_kept)| is_kept.then_some(trade))
        .collect()
}

/// After each, the trade that gains it most is set aside, so that the next is a different one.
pub(super) fn find(catalogue: &Catalogue) -> anyhow::Result<Vec<Loop>> {
    let mut trades = sustainable(trades(catalogue));
    let mut loops = Vec::new();
    while !trades.is_empty() && loops.len() < MAX_LOOPS {
        let used = best_mix(&trades)?;
        let rarest = used.iter().map(|it| it.1).fold(f64::INFINITY, f64::min);
        let mut flows = BTreeMap::<&str, (f64, f64)>::new();
        for (good, change) in used.iter().flat_map(|&(index, times)| {
            trades[index]
                .net
                .iter()
                .map(move |it| (it.0, it.1 * times / rarest))
        }) {
            let (net, gross) = flows.entry(good).or_default();
            *net += change;
            *gross += change.abs();
        }
        let gains: BTreeMap<_, _> = flows
            .into_iter()
            .filter(|(_, (net, gross))| *net > NOISE * gross)
            .map(|(good, (net, _))| (good.into(), net))
            .collect();
        let worth =
            |&&(index, times): &&(usize, f64)| times * trades[index].net.values().sum::<f64>();
        let Some(&(culprit, _)) = used
            .iter()
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .filter(|_| !gains.is_empty())
        else {
            break;
        };
        loops.push(Loop {
            steps: used
                .iter()
                .map(|&(index, times)| (trades[index].name.clone(), times / rarest))
                .collect(),
            gains,
        });
        trades.remove(culprit);
        trades = sustainable(trades);
    }
    Ok(loops)
}

/// The trades that are used, each with how often.
fn best_mix(trades: &[Trade]) -> anyhow::Result<Vec<(usize, f64)>> {
    const GOES: f64 = 1e6;
    let (mut problem, mut goods) = (
        Problem::new(OptimizationDirection::Maximize),
        BTreeMap::<&str, Vec<_>>::new(),
    );
    let goes: Vec<_> = trades
        .iter()
        .map(|trade| problem.add_var(trade.net.values().sum(), (0.0, GOES)))
        .collect();
    for (trade, &times) in trades.iter().zip(&goes) {
        trade
            .net
            .iter()
            .for_each(|(good, &change)| goods.entry(good).or_default().push((times, change)));
    }
    for changes in goods.values() {
        problem.add_constraint(changes, ComparisonOp::Ge, 0.0);
    }
    problem.add_constraint(
        goes.iter().map(|&times| (times, 1.0)),
        ComparisonOp::Le,
        GOES,
    );
    let solved = problem
        .solve()
        .map_err(|error| anyhow!("the search for loops failed: {error}"))?;
    let solution = solved
        .into_solution()
        .map_err(|_| anyhow!("the search for loops was cut short"))?;
    Ok(goes
        .into_iter()
        .map(|times| solution.var_value(times))
        .enumerate()
        .filter(|it| it.1 > 1e-7)
        .collect())
}
