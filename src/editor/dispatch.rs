//! What each command does.

use super::practice::{Activity, Practice};
use super::stepper::Stepper;
use super::{Command, Dialog, Editor, Effect, StepControl, Tab, contact, polygon, transform};
use crate::analysis::{Analysis, relation_word};
use crate::diagram::{Focus, Overlay};
use crate::formats::{CopyFormat, Document};
use crate::lessons::{CASES, lessons};
use crate::methods::{Answer, METHODS, find_failure};
use crate::scene::{Scene, YAxis};
use crate::wording::{Language, Message, input_error, msg};
use crate::{InputError, Owner, Shape};

impl Editor {
    /// Runs a command as one step of the history. A gesture that is under way ends first.
    pub fn run(&mut self, command: Command) {
        if command == Command::Cancel && self.cancel_gesture() {
            return;
        }
        if !matches!(command, Command::Zoom(_) | Command::Pin(_) | Command::Unpin) {
            self.end_gesture();
        }
        if self.can(command) {
            self.apply(command);
        }
        if self.drag.is_none() && self.held_keys.is_empty() && self.practice.demonstration.is_none() {
            self.workspace_mut().commit();
        }
    }

    /// Whether a command would do anything now.
    pub fn can(&self, command: Command) -> bool {
        let workspace = self.workspace();
        let (scene, is_learning) = (workspace.scene(), self.tab == Tab::Learn);
        let (page, pages) = self.page();
        match command {
            Command::Undo => workspace.can_undo(),
            Command::Redo => workspace.can_redo(),
            Command::PushOut => workspace.analysis().push.is_some() && !self.is_concealing(),
            Command::Toggle(_) | Command::Step(_) | Command::ZoomToContact | Command::SlideToContact => {
                !self.is_concealing()
            }
            Command::Copy(CopyFormat::OpenCv) => scene.a.as_rectangle().and(scene.b.as_rectangle()).is_some(),
            Command::AddCorner => {
                let shape = scene.shape(workspace.selected);
                shape.as_rectangle().is_none() && shape.corners().len() < Shape::MAX_POINTS
            }
            Command::RemoveCorner => {
                self.corner_to_edit().is_some_and(|(owner, _)| scene.shape(owner).corners().len() > 3)
            }
            Command::RemoveMotion => scene.motion.is_some(),
            Command::NegateAngles => scene.a.as_rectangle().or(scene.b.as_rectangle()).is_some(),
            Command::FindFailure => self.method.answer(&scene.a, &scene.b) != Answer::NotApplicable,
            Command::Previous | Command::Next if is_learning && self.practice.open_lesson().is_none() => true,
            Command::Previous => page > 0,
            Command::Next => page + 1 < pages,
            Command::GoTo(index) => index < pages,
            Command::OpenEarlierWork(index) => index < self.earlier_work.len(),
            Command::NextMismatch => !is_learning && pages > 1,
            Command::Hint | Command::ShowMe => is_learning && self.practice.open_lesson().is_some(),
            Command::Guess(_) => self.is_concealing(),
            _ => true,
        }
    }

    /// The pair of the log or the lesson that is open, and how many there are.
    pub fn page(&self) -> (usize, usize) {
        match self.tab {
            Tab::Learn => (self.practice.lesson_index, lessons().len()),
            _ => (self.own.draft().index(), self.own.draft().pair_count()),
        }
    }

    /// The polygon corner that is lit.
    fn corner_to_edit(&self) -> Option<(Owner, usize)> {
        self.polygon_corner(self.focus())
    }

    pub fn polygon_corner(&self, focus: Option<Focus>) -> Option<(Owner, usize)> {
        let Focus::Corner { owner, index, .. } = focus? else { return None };
        let shape = self.workspace().scene().shape(owner);
        (shape.as_rectangle().is_none() && index < shape.corners().len()).then_some((owner, index))
    }

    pub(super) fn apply(&mut self, command: Command) {
        let workspace = self.workspace();
        let (scene, analysis, viewport, selected) =
            (workspace.scene(), workspace.analysis(), workspace.viewport(), workspace.selected);
        let (shape, pixel, (page, _)) = (scene.shape(selected), 1.0 / viewport.camera.scale, self.page());
        let is_quiz = self.tab == Tab::Learn && self.practice.open_lesson().is_none();
        match command {
            Command::Open => self.open(),
            Command::Save => self.save(),
            Command::SaveAs => self.save_as(),
            Command::Export(format) => self.export(format),
            Command::TypePaths => self.settings.types_paths ^= true,
            Command::Copy(format) => self.copy(format),
            Command::Paste => self.effects.push(Effect::Paste),
            Command::OpenCase(index) => self.open_document(Document::single(CASES[index].scene())),
            Command::OpenEarlierWork(index) => {
                self.effects.push(Effect::Restore(self.earlier_work[index].path.clone()))
            }
            Command::ChangeConvention => self.change_convention(),
            Command::ChooseConvention(convention) => self.choose_convention(convention),
            Command::Confirm => {
                if let Some(Dialog::Confirm { effect, .. }) = self.dialog.take() {
                    self.effects.push(effect);
                }
            }
            Command::Cancel => self.cancel(),
            Command::Quit => self.effects.push(Effect::Quit),

            Command::Undo => self.workspace_mut().undo(),
            Command::Redo => self.workspace_mut().redo(),
            Command::Reset => {
                let opened = workspace.draft().document().pairs[workspace.draft().index()].clone();
                self.edit(Ok(opened));
                self.workspace_mut().fit();
            }
            Command::Select(owner) => self.workspace_mut().selected = owner,
            Command::Move(pixels) => self.edit_shape(selected, shape.translated(viewport.to_units(pixels))),
            Command::Turn(degrees) => self.edit_shape(selected, transform::turned(shape, degrees)),
            Command::Nudge(precision, towards) => {
                self.edit_shape(selected, transform::nudged(shape, precision, viewport.flip(towards)))
            }
            Command::Set(field, value) => match field.objection(value) {
                Some(cause) => self.warn(msg!("notice-not-changed", cause = cause)),
                None => self.edit_in_sight(field.set(scene, value, pixel)),
            },
            Command::Reshape(form) => self.edit_shape(selected, transform::reshaped(shape, form, pixel)),
            Command::AddCorner => {
                let after = self.corner_to_edit().filter(|corner| corner.0 == selected).map_or(0, |corner| corner.1);
                let grown = polygon::with_new_corner(shape, after, glam::DVec2::ZERO, pixel);
                self.edit_polygon(selected, grown, after + 1);
            }
            Command::RemoveCorner => {
                if let Some((owner, index)) = self.corner_to_edit() {
                    self.edit_polygon(
                        owner,
                        polygon::without_corner(scene.shape(owner), index),
                        index.saturating_sub(1),
                    );
                }
            }
            Command::RemoveMotion => self.edit(Ok(Scene { motion: None, ..scene.clone() })),
            Command::Swap => self.edit(Ok(transform::swapped(scene))),
            Command::PushOut => self.settle(contact::settled(&scene.a, &scene.b).map(|b| Scene { b, ..scene.clone() })),
            Command::SlideToContact => self.settle(contact::slid_to_contact(scene, analysis)),
            Command::RoundToF32 => self.edit_and_compare(transform::rounded_to_f32(scene)),
            Command::MoveToOrigin => {
                self.edit_and_compare(transform::moved_to_origin(scene));
                self.workspace_mut().fit();
            }
            Command::NegateAngles => self.edit_and_compare(transform::with_angles_negated(scene)),
            Command::FlipY => {
                let y_axis = if scene.y_axis == YAxis::Up { YAxis::Down } else { YAxis::Up };
                self.edit(Ok(Scene { y_axis, ..scene.clone() }));
            }
            Command::FindFailure => match find_failure(self.method, &scene.a, &scene.b) {
                Some(b) => self.edit_in_sight(Ok(Scene { b, ..scene.clone() })),
                None => self.tell(vec![msg!("notice-no-failure", method = self.method.name())]),
            },

            Command::Pan(pixels) => self.workspace_mut().camera_mut().shift(viewport.to_units(pixels)),
            Command::Zoom(notches) => self.zoom(notches),
            Command::Fit => self.workspace_mut().fit(),
            Command::ZoomToContact => {
                let sentences = self.zoom_to_contact();
                self.tell(sentences);
            }
            Command::Pin(Focus::Axis(axis)) if self.is_concealing() => self.practice.guess(Some(axis)),
            Command::Unpin if self.is_concealing() => self.practice.guess(None),
            Command::Pin(focus) => {
                self.workspace_mut().pinned = Some(focus).filter(|_| workspace.pinned != Some(focus))
            }
            Command::Unpin => self.workspace_mut().pinned = None,
            Command::NextCorner => self.workspace_mut().pinned = next_corner(analysis, workspace.pinned, selected),
            Command::Toggle(overlay) => {
                let is_on = self.overlays().has(overlay);
                self.overlays_mut().set(overlay, !is_on);
            }
            Command::TurnFreeAxis(degrees) => {
                self.workspace_mut().free_axis = degrees;
                self.overlays_mut().set(Overlay::FreeAxis, true);
            }
            Command::Scrub(time) => self.workspace_mut().scrub = time.clamp(0.0, 1.0),
            Command::Step(control) => self.control_steps(control),
            Command::ChooseMethod(method) => self.choose_method(method),

            Command::Next if is_quiz => self.apply(Command::Predict),
            Command::Previous if is_quiz => self.go_to(page),
            Command::GoTo(index) => self.go_to(index),
            Command::Previous => self.go_to(page - 1),
            Command::Next => self.go_to(page + 1),
            Command::NextMismatch => self.next_mismatch(),
            Command::ShowProblems => {
                let causes =
                    workspace.draft().document().problems.iter().take(100).map(|problem| problem.message()).collect();
                self.dialog = Some(Dialog::Problem { title: msg!("dialog-bad-lines"), causes });
            }
            Command::Hint => self.practice.activity = Activity::Lesson { shows_hint: true },
            Command::ShowMe => self.practice.show_solution(self.now),
            Command::Predict => {
                self.tab = Tab::Learn;
                self.practice.start_quiz(self.now.to_bits());
            }
            Command::Guess(axis) => self.practice.guess(axis),

            Command::Show(tab) => (self.tab, self.notice) = (tab, None),
            Command::Present => {
                self.is_presenting = !self.is_presenting;
                self.effects.push(Effect::Fullscreen(self.is_presenting));
            }
            Command::SwitchTheme => self.settings.theme = self.settings.theme.other(),
            Command::SwitchLanguage => {
                self.settings.language =
                    Some(if self.language() == Language::En { Language::Zh } else { Language::En });
            }
            Command::Help => {
                self.dialog = self
                    .dialog
                    .take()
                    .map_or(Some(Dialog::Help), |open| Some(open).filter(|open| !matches!(open, Dialog::Help)))
            }
        }
    }

    /// Takes away the topmost thing that is in the way.
    fn cancel(&mut self) {
        let closed = self.dialog.take().is_some() || self.notice.take().is_some();
        if !closed && self.is_presenting {
            self.apply(Command::Present);
        } else if !closed && !self.is_concealing() {
            self.apply(Command::Unpin);
        }
    }

    fn edit(&mut self, scene: Result<Scene, InputError>) {
        match scene {
            Ok(scene) => {
                // What it said of the old scene may no longer be true.
                self.notice = None;
                self.workspace_mut().preview(scene);
            }
            Err(error) => self.warn(msg!("notice-not-changed", cause = input_error(error))),
        }
    }

    /// For a change that can take a shape anywhere.
    fn edit_in_sight(&mut self, scene: Result<Scene, InputError>) {
        let was_in_sight = self.workspace().is_in_sight();
        self.edit(scene);
        if was_in_sight && !self.workspace().is_in_sight() {
            self.workspace_mut().fit();
        }
    }

    pub(super) fn edit_shape(&mut self, owner: Owner, shape: Result<Shape, InputError>) {
        let mut scene = self.workspace().scene().clone();
        self.edit(shape.map(|shape| {
            *scene.shape_mut(owner) = shape;
            scene
        }));
    }

    fn edit_polygon(&mut self, owner: Owner, polygon: Option<Shape>, corner_to_pin: usize) {
        let Some(polygon) = polygon else { return self.warn(msg!("notice-no-room")) };
        self.edit_shape(owner, Ok(polygon));
        self.workspace_mut().pinned = Some(Focus::Corner { owner, index: corner_to_pin, edge: None });
    }

    /// Gives back what there is to see.
    fn zoom_to_contact(&mut self) -> Vec<Message> {
        let workspace = self.workspace_mut();
        let (camera, sentences) = contact::close_up(workspace.scene(), workspace.analysis(), workspace.viewport().size);
        *workspace.camera_mut() = camera;
        sentences
    }

    /// Says what a change did to the verdict and the methods. A view of the contact follows it.
    fn edit_and_compare(&mut self, scene: Result<Scene, InputError>) {
        let describe = |scene: &Scene| {
            let analysis = Analysis::of(scene);
            let wrong = METHODS.iter().filter_map(|method| method.failure(&scene.a, &scene.b)).count();
            msg!(
                "notice-verdict",
                relation = relation_word(analysis.relation),
                measures = analysis.measures(),
                wrong = wrong
            )
        };
        let before = describe(self.workspace().scene());
        let sentence = scene.as_ref().ok().map(|scene| match scene == self.workspace().scene() {
            true => msg!("notice-nothing-to-change"),
            false => msg!("notice-before-after", before = before, after = describe(scene)),
        });
        self.edit(scene);
        if self.diagram().is_close_up() {
            self.zoom_to_contact();
        }
        sentence.into_iter().for_each(|sentence| self.tell(vec![sentence]));
    }

    fn settle(&mut self, scene: Option<Scene>) {
        match scene {
            Some(scene) => self.edit(Ok(scene)),
            None => self.warn(msg!("notice-cannot-settle")),
        }
    }

    fn control_steps(&mut self, control: StepControl) {
        let (now, workspace) = (self.now, self.workspace_mut());
        match (control, &mut workspace.stepper) {
            (StepControl::Start(algorithm), _) => workspace.stepper = Stepper::new(algorithm, workspace.analysis()),
            (StepControl::Stop, _) | (_, None) => workspace.stepper = None,
            (StepControl::Rewind, Some(stepper)) => stepper.jump(isize::MIN),
            (StepControl::Back, Some(stepper)) => stepper.jump(-1),
            (StepControl::Forward, Some(stepper)) => stepper.jump(1),
            (StepControl::PlayOrPause, Some(stepper)) => stepper.play_or_pause(now),
        }
    }

    fn go_to(&mut self, index: usize) {
        self.notice = None;
        if self.tab == Tab::Learn {
            self.practice = Practice::lesson(index, self.own.viewport().size);
        } else {
            self.own.go_to(index);
            self.reveal_motion();
        }
    }

    /// Goes round to the start of the log if it has to.
    fn next_mismatch(&mut self) {
        let draft = self.own.draft();
        let (here, count) = (draft.index(), draft.pair_count());
        match (1..=count).map(|step| (here + step) % count).find(|&index| draft.pair(index).is_mismatch()) {
            Some(index) => {
                self.go_to(index);
                if index <= here {
                    self.tell(vec![msg!("notice-first-mismatch")]);
                }
            }
            None => self.tell(vec![msg!("notice-no-mismatch")]),
        }
    }
}

/// Starts at the selected shape's first corner, and goes on through the other shape's.
fn next_corner(analysis: &Analysis, pinned: Option<Focus>, selected: Owner) -> Option<Focus> {
    let corners = &analysis.vertices;
    let next = match pinned {
        Some(Focus::Corner { owner, index, .. }) => {
            corners.iter().position(|hit| (hit.owner, hit.index) == (owner, index)).map(|nth| nth + 1)
        }
        _ => corners.iter().position(|hit| hit.owner == selected),
    };
    corners.get(next.unwrap_or(0) % corners.len()).map(|hit| Focus::Corner {
        owner: hit.owner,
        index: hit.index,
        edge: None,
    })
}
