//! The players' commands.

mod bag;
mod board;
mod daily;
mod deals;
mod forge;
mod forgetting;
mod gifts;
mod help;
mod item;
mod profile;
mod report;
mod shop;
mod titles;
mod top;
mod trade;
mod trip;
mod using;

pub(super) use shop::on_sale;
