//! Describes the stored formats, from what they really write.

use serde::Serialize;
use serde_json::Value;
use weeding::History;

use crate::Profile;
use crate::document::Document;

#[derive(Clone, Debug, Serialize)]
pub struct SaveField {
    file: String,
    /// Such as `farm.coins`.
    key: String,
    #[serde(rename = "type")]
    json_type: &'static str,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Limits {
    version: u64,
    scores_version: u64,
    backups_kept: usize,
    most_mebibytes: u64,
}

pub const LIMITS: Limits = Limits {
    version: Profile::VERSION,
    scores_version: History::VERSION,
    backups_kept: crate::backups::ROTATING,
    most_mebibytes: crate::document::MAX_BYTES >> 20,
};

/// Every key of the current formats. The Valley's player, and tables keyed by id, count as one
/// `object`.
pub fn fields() -> Vec<SaveField> {
    let mut profile = Profile::new(0);
    profile.settings.language = Some(String::new());
    profile.farm.homestead.chosen = Some(weeding::Site::Shed);
    profile.farm.journal.fastest_harvest = Some(0);
    profile.farm.journal.best_garden = Some(Default::default());
    let mut fields = Vec::new();
    describe(Profile::NAME, "", &profile.to_json(), &mut fields);
    describe(
        History::NAME,
        "",
        &History::default().to_json(),
        &mut fields,
    );
    fields
}

fn describe(document: &str, key: &str, json: &Value, fields: &mut Vec<SaveField>) {
    let json_type = match json {
        Value::Object(entries) if !entries.is_empty() && key != "valley.player" => {
            for (name, inner) in entries {
                describe(
                    document,
                    format!("{key}.{name}").trim_start_matches('.'),
                    inner,
                    fields,
                );
            }
            return;
        }
        Value::Object(_) => "object",
        Value::Array(_) => "array",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Bool(_) => "boolean",
        // Only an unfinished job can be absent.
        Value::Null => "object",
    };
    fields.push(SaveField {
        file: format!("{document}.json"),
        key: key.into(),
        json_type,
    });
}
