//! The user's program, or a known mistake, as the chosen method.

use super::methods::{actions, map_key, marked};
use super::{code_editor, findings};
use crate::editor::{CodeCommand, CompareCommand, ProgramState, Reply};
use crate::formats::Convention;
use crate::methods::{Answer, GradedAnswer, LastAnswer, Subject, graded};
use crate::panels::lettering::Lettering;
use crate::panels::style::SMALL;
use crate::panels::widgets::{Extra, Widgets, from_right, strip};
use crate::referee::{MISTAKES, Mistake, Protocol, ShapeSet, Trial, comment_on};
use crate::wording::{Message, msg, tr};
use egui::{Button, Id, Key, TextEdit, Ui, vec2};

/// What the chosen method has to say just now.
struct Statement {
    answer: Option<GradedAnswer>,
    comment: Option<Message>,
    /// The answer is for an earlier pair, and not the current one.
    is_stale: bool,
}

pub fn show(widgets: &mut Widgets, ui: &mut Ui) {
    let compare = &widgets.editor.tabs.compare;
    ui.horizontal(|ui| {
        let is_program = compare.shows_program();
        let command = if is_program { CompareCommand::CHOOSE_FIRST } else { CompareCommand::ChooseProgram };
        widgets.trigger(ui, command, widgets.pill(widgets.name_of(CompareCommand::ChooseProgram), is_program));
        let is_mistake = matches!(compare.chosen(), Subject::Mistake(_));
        widgets.menu(ui, widgets.pill(tr!(widgets, "referee-known-mistakes"), is_mistake), mistake_items);
    });
    ui.add_space(4.0);
    let (title, close) = (compare.chosen().name(), Extra::Close(CompareCommand::CHOOSE_FIRST.into()));
    match compare.chosen() {
        Subject::Method(_) => {}
        Subject::Mistake(mistake) => {
            widgets.section(ui, title, close, |widgets, ui| mistake_body(widgets, ui, mistake))
        }
        Subject::Program(_) => {
            widgets.section(ui, title, close, |widgets, ui| program_body(widgets, ui, &compare.program))
        }
    }
}

fn mistake_items(widgets: &mut Widgets, ui: &mut Ui) {
    for (index, mistake) in MISTAKES.iter().enumerate() {
        let is_chosen = matches!(widgets.editor.tabs.compare.chosen(), Subject::Mistake(it) if it.key == mistake.key);
        let command = CompareCommand::ChooseMistake(index);
        widgets.menu_choice(ui, command, widgets.name_of(command), is_chosen);
    }
}

/// For presentation mode's list of methods. A command cannot be typed there.
pub fn menu_items(widgets: &mut Widgets, ui: &mut Ui) {
    if widgets.editor.tabs.compare.program.has_program() {
        widgets.menu_item(ui, CompareCommand::ChooseProgram, widgets.name_of(CompareCommand::ChooseProgram), None);
        ui.separator();
    }
    widgets.note(ui, &msg!("referee-mistakes-heading"));
    mistake_items(widgets, ui);
}

fn mistake_body(widgets: &mut Widgets, ui: &mut Ui, mistake: &'static Mistake) {
    widgets.sentence(ui, &mistake.usual_cause());
    widgets.colored(ui, &msg!("referee-fix", fix = mistake.fix()), widgets.palette.accent);
    widgets.button(ui, CompareCommand::ShowSimplestCase);
    answer_and_actions(widgets, ui, of_mistake(widgets, mistake));
    map_key(widgets, ui);
}

fn program_body(widgets: &mut Widgets, ui: &mut Ui, program: &ProgramState) {
    let draft = widgets.editor.draft();
    ui.horizontal(|ui| {
        for is_written in [true, false] {
            let command = CodeCommand::Write(is_written);
            widgets.trigger(ui, command, widgets.pill(widgets.name_of(command), is_written == draft.is_some()));
        }
    });
    match &draft {
        Some(draft) => code_editor::show(widgets, ui, draft, program),
        #[cfg(not(target_family = "wasm"))]
        None => command_line(widgets, ui, program),
        #[cfg(target_family = "wasm")]
        None => exchange(widgets, ui, program),
    }
    // The error has been told already.
    if program.error().is_some() && program.overview.is_none() {
        return;
    }
    if program.is_usable() {
        answer_and_actions(widgets, ui, of_program(widgets, program));
    }
    if let Some(why) = &program.map_breakdown {
        widgets.note(ui, &msg!("referee-no-map", why = why.clone()));
    } else {
        map_key(widgets, ui);
    }
    match &program.overview {
        Some(overview) => {
            let color = if overview.passed { widgets.palette.gap } else { widgets.palette.hit };
            findings::show(widgets, ui, &overview.paragraphs, color);
            if overview.example.is_some() {
                widgets.button(ui, CompareCommand::ShowSimplestCase);
            }
        }
        None if program.has_program() => widgets.note(ui, &msg!("referee-testing")),
        None if draft.is_some() => {}
        None if cfg!(target_family = "wasm") => widgets.note(ui, &msg!("browser-your-program-how")),
        None => widgets.note(ui, &msg!("referee-your-program-how")),
    }
}

#[cfg(target_family = "wasm")]
fn exchange(widgets: &mut Widgets, ui: &mut Ui, program: &ProgramState) {
    use crate::editor::Exchange::{Answers, Questions, Starter};
    ui.horizontal_wrapped(|ui| {
        input_menu(widgets, ui, program.method.plan.rules.protocol);
        widgets.menu(ui, widgets.quiet(tr!(widgets, "browser-starter"), SMALL), |widgets, ui| {
            for starter in crate::lessons::Starter::ALL {
                widgets.menu_item(ui, CompareCommand::Exchange(Starter(starter)), starter.language().to_owned(), None);
            }
        });
    });
    widgets.buttons(ui, &[Questions, Answers].map(|step| CompareCommand::Exchange(step).into()));
}

fn command_line(widgets: &mut Widgets, ui: &mut Ui, program: &ProgramState) {
    let id = Id::unique("typed command");
    let mut text = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| program.command_text());
    let field = TextEdit::singleline(&mut text).id(id).hint_text("python3 collide.py").desired_width(f32::INFINITY);
    let field = ui.add(field.margin(vec2(6.0, 4.0))).accessible_name(tr!(widgets, "referee-command"));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    // What is typed is kept only until it is run.
    let is_new = ui.data(|data| data.get_temp::<String>(id)).is_some() || field.changed();
    if is_new {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    }
    ui.horizontal(|ui| {
        let mut is_clicked = false;
        if is_new || !program.has_program() {
            is_clicked = ui.add_enabled(is_new, Button::new(tr!(widgets, "referee-run"))).clicked();
        } else {
            widgets.button(ui, CompareCommand::RunAgain);
        }
        if is_new && (is_entered || is_clicked) {
            ui.data_mut(|data| data.remove::<String>(id));
            widgets.reply = Some(Reply::TypedCommand(text));
        } else if is_entered {
            widgets.ask(CompareCommand::RunAgain);
        }
        from_right(ui, |ui| input_menu(widgets, ui, program.method.plan.rules.protocol));
    });
}

pub fn shapes_name(shapes: ShapeSet) -> Message {
    match shapes {
        ShapeSet::Rectangles => msg!("referee-shapes-rectangles"),
        ShapeSet::Polygons => msg!("referee-shapes-polygons"),
        ShapeSet::Circles => msg!("referee-shapes-circles"),
    }
}

/// What `--shapes` and `--convention` choose.
fn input_menu(widgets: &mut Widgets, ui: &mut Ui, Protocol { shapes, convention, .. }: Protocol) {
    let short_name = convention.and_then(|convention| convention.name().split(' ').next());
    let text = widgets.say(&match short_name {
        Some(name) => msg!("referee-input-convention", shapes = shapes_name(shapes), convention = name),
        None => msg!("referee-input", shapes = shapes_name(shapes)),
    });
    widgets.menu(ui, widgets.quiet(text, SMALL), |widgets, ui| {
        for other in [ShapeSet::Rectangles, ShapeSet::Polygons, ShapeSet::Circles] {
            let command = CompareCommand::SetInput(other, convention.filter(|_| other != ShapeSet::Polygons));
            widgets.menu_choice(ui, command, widgets.say(&shapes_name(other)), other == shapes);
        }
        ui.separator();
        for other in [None].into_iter().chain(Convention::ALL.map(Some)) {
            let name = other.map_or_else(|| tr!(widgets, "referee-plain-numbers"), |it| it.name().to_owned());
            widgets.menu_choice(ui, CompareCommand::SetInput(shapes, other), name, other == convention);
        }
    });
}

impl Statement {
    fn of(trial: &Trial, strict: bool) -> Self {
        Self { answer: Some(graded(trial, strict)), comment: comment_on(trial, strict), is_stale: false }
    }

    fn without_answer(why: Message) -> Self {
        Self { answer: None, comment: Some(why), is_stale: false }
    }

    fn not_for_these_shapes(takes: ShapeSet) -> Self {
        Self::without_answer(match takes {
            ShapeSet::Rectangles => msg!("referee-takes-rectangles"),
            ShapeSet::Polygons => msg!("referee-takes-polygons"),
            ShapeSet::Circles => msg!("referee-takes-circles"),
        })
    }

    fn heading(&self) -> Message {
        if self.is_stale { msg!("referee-a-moment-ago") } else { msg!("referee-on-this-pair") }
    }
}

fn of_mistake(widgets: &Widgets, mistake: &Mistake) -> Statement {
    let trial = mistake.trial(&widgets.scene.a, &widgets.scene.b);
    trial.map_or_else(|| Statement::not_for_these_shapes(mistake.shapes[0]), |trial| Statement::of(&trial, false))
}

fn of_program(widgets: &Widgets, program: &ProgramState) -> Statement {
    let (a, b, rules) = (&widgets.scene.a, &widgets.scene.b, program.method.plan.rules);
    match &program.method.last {
        _ if !program.method.applies_to(a, b) => Statement::not_for_these_shapes(rules.protocol.shapes),
        None => Statement::without_answer(msg!("referee-waiting")),
        Some(last @ LastAnswer { result, .. }) => Statement {
            is_stale: !last.is_for(a, b),
            ..match result {
                Ok(trial) => Statement::of(trial, rules.strict),
                Err(why) => Statement::without_answer(why.clone()),
            }
        },
    }
}

fn answer_and_actions(widgets: &mut Widgets, ui: &mut Ui, statement: Statement) {
    answer(widgets, ui, statement);
    ui.horizontal_wrapped(|ui| actions(widgets, ui, widgets.editor.tabs.compare.chosen()));
}

pub fn on_this_pair(widgets: &mut Widgets, ui: &mut Ui, program: &ProgramState) {
    answer(widgets, ui, of_program(widgets, program));
}

fn answer(widgets: &mut Widgets, ui: &mut Ui, statement: Statement) {
    let palette = widgets.palette;
    widgets.steady(ui, 3.3, |ui| {
        let line = strip(ui, 20.0);
        let color = if statement.is_stale { palette.muted } else { palette.text };
        Lettering::body(color).write_left(ui, line, widgets.say(&statement.heading()));
        if let Some((text, lettering)) = statement.answer.map(|answer| marked(widgets, answer)) {
            lettering.write_right(ui, line, text);
        }
        if let Some(comment) = &statement.comment {
            widgets.note(ui, comment);
        }
    });
    super::trace::body(widgets, ui);
}

/// For presentation mode: the answer, and what is wrong with it or else the mistake's cause.
pub fn brief(widgets: &Widgets, ui: &mut Ui) {
    let compare = &widgets.editor.tabs.compare;
    let statement = match compare.chosen() {
        Subject::Method(_) => return,
        Subject::Mistake(mistake) => {
            let statement = of_mistake(widgets, mistake);
            let comment = if statement.answer.is_some() { Some(mistake.usual_cause()) } else { statement.comment };
            Statement { comment, ..statement }
        }
        Subject::Program(_) if cfg!(target_family = "wasm") => {
            return widgets.sentence(ui, &msg!("browser-your-program-how"));
        }
        Subject::Program(_) if !compare.program.has_program() => {
            return widgets.sentence(ui, &msg!("referee-your-program-how"));
        }
        Subject::Program(_) => of_program(widgets, &compare.program),
    };
    let (answer, lettering) =
        marked(widgets, statement.answer.unwrap_or(GradedAnswer { answer: Answer::Unknown, defect: None }));
    widgets.colored(ui, &msg!("referee-says", pair = statement.heading(), answer = answer), lettering.color);
    if let Some(comment) = &statement.comment {
        widgets.sentence(ui, comment);
    }
}
