//! JSON values that know their offsets, so that an error can point at them.

use super::outline::tokens;
use crate::InputError;
use crate::formats::error::{Fault, excerpt, offset_in};
use crate::formats::limits::MAX_DEPTH;
use crate::wording::{Message, msg};
use glam::DVec2;
use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use std::borrow::Cow;

/// A value, as a slice of the whole text of a scene.
#[derive(Clone, Copy)]
pub struct JsonValue<'a> {
    whole: &'a str,
    pub text: &'a str,
    /// The field that it is, or is in.
    name: &'static str,
}

/// The fields of an object that have not been taken yet, in order.
pub struct Fields<'a> {
    object: JsonValue<'a>,
    entries: Vec<(FieldName<'a>, &'a RawValue)>,
}

#[derive(serde::Deserialize)]
struct FieldName<'a>(#[serde(borrow)] Cow<'a, str>);

/// Unlike a map, it keeps a repeated key.
struct Entries<'a>(Vec<(FieldName<'a>, &'a RawValue)>);

impl<'a> Deserialize<'a> for Entries<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Entries<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

impl<'a> Fields<'a> {
    pub fn of_scene(whole: &'a str) -> Result<Self, Fault> {
        let object = JsonValue::root(whole, "")?;
        if !object.text.starts_with('{') {
            return Err(object.fault(msg!("read-json-not-a-scene", text = excerpt(object.text))));
        }
        let Entries(entries) = serde_json::from_str(whole).map_err(|error| syntax_fault(whole, &error))?;
        Ok(Self { object, entries })
    }

    /// The field of this name, or failing that of this name in another letter case.
    pub fn take(&mut self, name: &'static str) -> Result<Option<JsonValue<'a>>, Fault> {
        let exact = self.entries.iter().position(|(key, _)| key.0 == name);
        let similar = || self.entries.iter().position(|(key, _)| key.0.eq_ignore_ascii_case(name));
        let Some(index) = exact.or_else(similar) else { return Ok(None) };
        let (taken, raw) = self.entries.remove(index);
        match self.entries.iter().find(|(key, _)| key.0 == taken.0) {
            Some((_, again)) => Err(self.object.part(again).fault(msg!("read-repeated", name = name)).about(name)),
            None => Ok(Some(JsonValue { name, ..self.object.part(raw) })),
        }
    }

    /// Like [`Self::take`], but `null` counts as absent.
    pub fn optional(&mut self, name: &'static str) -> Result<Option<JsonValue<'a>>, Fault> {
        Ok(self.take(name)?.filter(|value| value.text != "null"))
    }

    /// An [optional](Self::optional) field, parsed.
    pub fn read<T>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(JsonValue<'a>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.optional(name)?.map(parse).transpose()
    }

    pub fn required(&mut self, name: &'static str) -> Result<JsonValue<'a>, Fault> {
        self.optional(name)?.ok_or_else(|| self.missing(name))
    }

    pub fn missing(&self, name: &str) -> Fault {
        Fault::missing(self.object.at(), name)
    }

    pub fn rest(&self) -> impl Iterator<Item = (&str, JsonValue<'a>)> {
        self.entries.iter().map(|(key, raw)| (&*key.0, self.object.part(raw)))
    }

    pub fn refuse_rest(&self, known: &str) -> Result<(), Fault> {
        let Some((name, value)) = self.rest().next() else { return Ok(()) };
        let cause = msg!("read-json-unknown", name = excerpt(name), owner = self.object.name, known = known);
        Err(value.fault(cause).about(name))
    }
}

impl<'a> JsonValue<'a> {
    fn root(whole: &'a str, name: &'static str) -> Result<Self, Fault> {
        let may_be_deep = whole.bytes().filter(|byte| matches!(byte, b'[' | b'{')).count() > MAX_DEPTH;
        if may_be_deep && let Some(token) = tokens(whole).find(|token| token.depth > MAX_DEPTH) {
            return Err(Fault::new(token.at, msg!("read-too-deep")));
        }
        Ok(Self { whole, text: whole.trim_start(), name })
    }

    /// The items of a text that is one list. Errors call it `name`.
    pub fn root_list(whole: &'a str, name: &'static str) -> Result<Vec<Self>, Fault> {
        let root = Self::root(whole, name)?;
        let items: Vec<_> = serde_json::from_str(whole).map_err(|error| syntax_fault(whole, &error))?;
        Ok(items.into_iter().map(|item| root.part(item)).collect())
    }

    fn part(self, raw: &'a RawValue) -> Self {
        Self { text: raw.get(), ..self }
    }

    pub fn at(self) -> usize {
        offset_in(self.whole, self.text)
    }

    pub fn fault(self, cause: Message) -> Fault {
        Fault::new(self.at(), cause)
    }

    pub fn is_not(self, wanted: Message) -> Fault {
        Fault::wrong_value(self.at(), self.name, wanted, self.text)
    }

    pub fn fields(self) -> Result<Fields<'a>, Fault> {
        let Entries(entries) = serde_json::from_str(self.text).map_err(|_| self.is_not(msg!("read-want-object")))?;
        Ok(Fields { object: self, entries })
    }

    pub fn string(self) -> Option<String> {
        serde_json::from_str(self.text).ok()
    }

    pub fn required_string(self) -> Result<String, Fault> {
        self.string().ok_or_else(|| self.is_not(msg!("read-want-text")))
    }

    /// `None` unless it is a list.
    pub fn items(self) -> Option<Vec<Self>> {
        let items: Vec<_> = serde_json::from_str(self.text).ok()?;
        Some(items.into_iter().map(|item| self.part(item)).collect())
    }

    pub fn list(self) -> Result<Vec<Self>, Fault> {
        self.items().ok_or_else(|| self.is_not(msg!("labels-want-list")))
    }

    pub fn boolean(self) -> Result<bool, Fault> {
        self.text.parse().map_err(|_| self.is_not(msg!("labels-want-boolean")))
    }

    /// A number of any magnitude.
    pub fn any_number(self) -> Result<f64, Fault> {
        self.text.parse().map_err(|_| self.is_not(msg!("read-want-number")))
    }

    /// For a measure: an area may be as large as the square of the limit on numbers.
    pub fn any_finite_number(self) -> Result<f64, Fault> {
        let value = Some(self.any_number()?).filter(|value| value.is_finite());
        value.ok_or_else(|| self.fault(msg!("input-not-finite", value = excerpt(self.text))))
    }

    pub fn number(self) -> Result<f64, Fault> {
        let value = self.any_number()?;
        InputError::check_number(value).map_err(|_| self.fault(msg!("input-too-large", value = excerpt(self.text))))?;
        Ok(value)
    }

    pub fn vector(self) -> Result<DVec2, Fault> {
        let [x, y] = serde_json::from_str(self.text).map_err(|_| self.is_not(msg!("read-want-vector")))?;
        Ok(DVec2::new(self.part(x).number()?, self.part(y).number()?))
    }

    pub fn vectors(self) -> Result<Vec<DVec2>, Fault> {
        self.items().ok_or_else(|| self.is_not(msg!("read-want-points")))?.into_iter().map(Self::vector).collect()
    }
}

fn syntax_fault(text: &str, error: &serde_json::Error) -> Fault {
    if error.is_eof() {
        return Fault::new(text.trim_end().len(), msg!("read-json-cut-short"));
    }
    let above: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let stop = text.floor_char_boundary(above + error.column().saturating_sub(1));
    let at = text[..stop].trim_end_matches(|letter: char| letter.is_ascii_alphabetic()).len();
    // Python and JavaScript write these, though JSON has no such numbers.
    let starts_with = |word: &&str| text[at..].get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    match ["NaN", "Infinity", "inf"].into_iter().find(starts_with) {
        Some(word) => Fault::new(at, msg!("input-not-finite", value = word)),
        None if text[at..].starts_with([']', '}']) && text[..at].trim_end().ends_with(',') => {
            Fault::new(at, msg!("read-json-trailing-comma"))
        }
        None => Fault::new(at, msg!("read-json-syntax", text = excerpt(&text[at..]))),
    }
}
