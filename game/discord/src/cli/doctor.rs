//! `farm-bot doctor`.

use std::process::ExitCode;

use anyhow::{Result, ensure};
use plumbing::answer;
use serde::Deserialize;
use serde_json::Value;
use twilight_model::oauth::ApplicationFlags;

use super::{Places, secrets, serve};
use crate::commands::Command;
use crate::discord::Api;
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Options {
    /// Check for `serve --http`
    #[arg(long)]
    http: bool,
    /// Check for `serve --prefix-commands`
    #[arg(long)]
    prefix_commands: bool,
}

#[derive(Deserialize)]
struct Application {
    id: String,
    name: String,
    flags: Option<ApplicationFlags>,
    verify_key: Option<String>,
    interactions_endpoint_url: Option<String>,
}

pub(super) async fn run(places: &Places, options: &Options) -> ExitCode {
    let mut findings = vec![("database", database(places).await)];
    match application(places).await {
        Err(error) => findings.push(("token", Err(error))),
        Ok((api, application)) => findings.extend([
            ("token", Ok(format!("it is {}'s", application.name))),
            ("application", id(&application)),
            ("intents", intents(&application, options)),
            ("transport", transport(&application, options)),
            ("commands", commands(&api, &application).await),
        ]),
    }
    for (subject, finding) in &findings {
        match finding {
            Ok(state) => answer!("ok   {subject}: {state}"),
            Err(error) => answer!("FIX  {subject}: {error:#}"),
        }
    }
    ExitCode::from(u8::from(findings.iter().any(|it| it.1.is_err())))
}

async fn database(places: &Places) -> Result<String> {
    let address = places.database()?;
    let store = Store::open(&address).await?;
    store.check_integrity().await?;
    Ok(format!(
        "{address}; guilds in it: {}",
        store.count_guilds().await?
    ))
}

async fn application(places: &Places) -> Result<(Api, Application)> {
    let api = Api::new(&places.api, Some(secrets::token()?))?;
    let application = api.get("/applications/@me").await?;
    Ok((api, application))
}

fn id(application: &Application) -> Result<String> {
    let is_the_tokens = secrets::application()? == application.id;
    ensure!(
        is_the_tokens,
        "DISCORD_APPLICATION_ID and DISCORD_TOKEN are of different applications"
    );
    Ok(format!(
        "invite it with {}",
        serve::invitation(&application.id)
    ))
}

fn intents(application: &Application, options: &Options) -> Result<String> {
    let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
        | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
    if application
        .flags
        .is_some_and(|flags| flags.intersects(content))
    {
        return Ok("message content is on, so --prefix-commands can be used".into());
    }
    let advice = "switch on Message Content Intent on the portal's Bot page";
    ensure!(!options.prefix_commands, "{advice}");
    Ok(format!(
        "slash commands need none; for --prefix-commands, {advice}"
    ))
}

/// Discord sends interactions one way or the other, by whether the portal has an address.
fn transport(application: &Application, options: &Options) -> Result<String> {
    let address = application
        .interactions_endpoint_url
        .as_deref()
        .unwrap_or_default();
    if !options.http {
        ensure!(
            address.is_empty(),
            "Discord posts to {address}, so the gateway gets no commands: clear the portal's \
             Interactions Endpoint URL, or use --http"
        );
        return Ok("the gateway".into());
    }
    let key = hex::encode(secrets::public_key()?.as_bytes());
    ensure!(
        application.verify_key == Some(key),
        "DISCORD_PUBLIC_KEY is another application's"
    );
    ensure!(
        !address.is_empty(),
        "start `serve --http`, and then set the portal's Interactions Endpoint URL"
    );
    Ok(format!("the endpoint at {address}"))
}

async fn commands(api: &Api, application: &Application) -> Result<String> {
    let registered: Vec<Value> = api
        .get(&format!("/applications/{}/commands", application.id))
        .await?;
    if registered.is_empty() {
        return Ok("none yet; `serve --register` sends them".into());
    }
    let is_there = |command: &Command| registered.iter().any(|it| it["name"] == command.id());
    let missing = Command::all().filter(|it| !is_there(it)).count();
    ensure!(
        missing == 0,
        "Discord lacks {missing} of them: run `serve --register`"
    );
    Ok(format!("{} are registered", registered.len()))
}
