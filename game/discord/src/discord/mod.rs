//! Everything that speaks Discord's protocol.

mod answering;
mod api;
mod channels;
mod chores;
pub(crate) mod endpoint;
mod events;
pub(crate) mod gateway;
mod incoming;
mod markdown;
mod outgoing;
mod pictures;
mod service;

pub(crate) use api::{Api, Failure};
pub(crate) use service::Service;
