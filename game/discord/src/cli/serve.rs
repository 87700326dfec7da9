//! `farm-bot serve`.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use plumbing::answer;
use tokio::net::TcpListener;
use twilight_model::guild::Permissions;

use super::{Places, secrets};
use crate::discord::{Api, Failure, Service, endpoint, gateway};
use crate::handler::Bot;
use crate::store::Store;

/// For the answers under way. It is within the time that systemd gives.
const GRACE: Duration = Duration::from_secs(20);
/// All but the last are for answering text commands.
const NEEDED: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::READ_MESSAGE_HISTORY)
    .union(Permissions::MANAGE_ROLES);

#[derive(clap::Args)]
pub(super) struct Options {
    /// Serve /interactions and /healthz at this address, instead of using the gateway
    #[arg(long, value_name = "ADDR", conflicts_with_all = ["prefix_commands", "shards"])]
    http: Option<String>,
    /// Take commands as text too, such as !mine. It needs the message content intent
    #[arg(long)]
    prefix_commands: bool,
    /// How many shards to connect [default: as many as Discord advises]
    #[arg(long, value_name = "N")]
    shards: Option<NonZeroU32>,
    /// How many requests one user may make in a minute
    #[arg(long, value_name = "N", default_value = "120")]
    rate: NonZeroU32,
    /// Register the commands even if they have not changed
    #[arg(long)]
    register: bool,
}

pub(super) fn invitation(application: &str) -> String {
    let scope = "scope=bot%20applications.commands";
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&{scope}&permissions={}",
        NEEDED.bits()
    )
}

pub(super) async fn run(places: &Places, options: Options) -> Result<()> {
    let stop_asked = stop_signal()?;
    let application = secrets::application()?;
    // The endpoint can answer without one, though it can register and grant nothing.
    let token = match secrets::token() {
        Err(error) if options.http.is_some() => {
            tracing::warn!("{error}");
            None
        }
        token => Some(token?),
    };
    let store = Store::open(&places.database()?).await?;
    let service = Service::new(Bot::new(store, options.rate), Api::new(&places.api, token)?);
    let serving = serve(&service, places, &options, &application);
    tokio::pin!(serving);
    let result = tokio::select! {
        result = &mut serving => result,
        () = service.do_chores(&application) => Ok(()),
        () = stop_asked => {
            tracing::info!("stopping");
            service.stop.cancel();
            tokio::time::timeout(Duration::from_secs(5), serving).await.unwrap_or(Ok(()))
        }
    };
    service.tasks.close();
    let finishing = async {
        service.tasks.wait().await;
        service.bot.store.close().await;
    };
    if tokio::time::timeout(GRACE, finishing).await.is_err() {
        tracing::warn!("some requests were left undone");
    }
    result
}

async fn serve(
    service: &Arc<Service>,
    places: &Places,
    options: &Options,
    application: &str,
) -> Result<()> {
    let registering = async {
        let registered = service.register(application, options.register).await;
        answer!("Invite the bot: {}", invitation(application));
        registered.context("the commands are not registered")
    };
    let warn = |error: anyhow::Error| tracing::warn!("{error:#}");
    if let Some(address) = &options.http {
        let key = secrets::public_key()?;
        let listener = TcpListener::bind(address).await;
        let listener =
            listener.with_context(|| format!("--http {address}: cannot listen there"))?;
        answer!(
            "Listening at http://{}/interactions",
            listener.local_addr()?
        );
        let (served, ()) = tokio::join!(endpoint::serve(service.clone(), listener, key), async {
            registering.await.unwrap_or_else(warn);
        });
        return served;
    }
    match registering.await {
        Err(error) if matches!(error.downcast_ref(), Some(Failure::Token)) => return Err(error),
        registered => registered.unwrap_or_else(warn),
    }
    let options = gateway::Options {
        address: places.gateway.as_ref().map(ToString::to_string),
        shards: options.shards.map(NonZeroU32::get),
        reads_messages: options.prefix_commands,
    };
    gateway::serve(service, &options).await
}

/// It listens from now, so that a signal during the start is a clean stop too.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
