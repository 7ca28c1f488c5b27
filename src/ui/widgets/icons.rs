//! Icons, drawn as strokes so that they are sharp at any scale and need no font.

use super::theme;
use crate::editor::Tool;
use eframe::egui::{
    Color32, Painter, Pos2, Response, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Tool(Tool),
    Play,
    Pause,
    Step { forwards: bool },
    Up,
    Down,
    Plus,
    Cross,
    More,
    Table,
}

pub fn button(ui: &mut Ui, icon: Icon, name: &str, is_on: bool) -> Response {
    let side = ui.spacing().interact_size.y;
    let (rect, response) = ui.allocate_exact_size(vec2(side, side), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), is_on, name));
    let colours = theme::colours(ui);
    if is_on {
        ui.painter().rect_filled(rect, 7, colours.selected);
    } else if response.hovered() {
        ui.painter().rect_filled(rect, 7, colours.raised);
    }
    if is_on || response.has_focus() {
        ui.painter().rect_stroke(rect, 7, Stroke::new(1.0, colours.accent), StrokeKind::Inside);
    }
    let ink = if is_on { colours.accent } else { colours.text };
    IconPainter { painter: ui.painter(), centre: rect.center(), ink, facing: 1.0 }.draw(icon);
    response
}

/// Draws in points from the icon's centre; an icon spans about 16.
struct IconPainter<'a> {
    painter: &'a Painter,
    centre: Pos2,
    ink: Color32,
    /// -1 mirrors the icon.
    facing: f32,
}

impl IconPainter<'_> {
    fn points(&self, points: &[(i8, i8)]) -> Vec<Pos2> {
        points
            .iter()
            .map(|&(x, y)| self.centre + vec2(f32::from(x) * self.facing, f32::from(y)))
            .collect()
    }

    fn stroke(&self) -> Stroke {
        Stroke::new(1.6, self.ink)
    }

    fn line(&self, points: &[(i8, i8)]) {
        self.painter.add(Shape::line(self.points(points), self.stroke()));
    }

    fn outline(&self, points: &[(i8, i8)]) {
        self.painter.add(Shape::closed_line(self.points(points), self.stroke()));
    }

    fn solid(&self, points: &[(i8, i8)]) {
        self.painter.add(Shape::convex_polygon(self.points(points), self.ink, Stroke::NONE));
    }

    fn dot(&self, at: (i8, i8), radius: f32) {
        self.painter.circle_filled(self.points(&[at])[0], radius, self.ink);
    }

    fn draw(mut self, icon: Icon) {
        if icon == (Icon::Step { forwards: false }) {
            self.facing = -1.0;
        }
        match icon {
            Icon::Tool(tool) => self.tool(tool),
            Icon::Play => self.solid(&[(-5, -8), (8, 0), (-5, 8)]),
            Icon::Pause => {
                self.solid(&[(-6, -7), (-2, -7), (-2, 7), (-6, 7)]);
                self.solid(&[(2, -7), (6, -7), (6, 7), (2, 7)]);
            }
            Icon::Step { .. } => self.line(&[(-3, -6), (3, 0), (-3, 6)]),
            Icon::Up => self.line(&[(-4, 2), (0, -2), (4, 2)]),
            Icon::Down => self.line(&[(-4, -2), (0, 2), (4, -2)]),
            Icon::Plus => {
                self.line(&[(-6, 0), (6, 0)]);
                self.line(&[(0, -6), (0, 6)]);
            }
            Icon::Cross => {
                self.line(&[(-4, -4), (4, 4)]);
                self.line(&[(-4, 4), (4, -4)]);
            }
            Icon::Table => {
                self.outline(&[(-7, -6), (7, -6), (7, 6), (-7, 6)]);
                self.line(&[(-7, -2), (7, -2)]);
                self.line(&[(-7, 2), (7, 2)]);
                self.line(&[(-2, -6), (-2, 6)]);
            }
            Icon::More => {
                for x in [-5, 0, 5] {
                    self.dot((x, 0), 1.5);
                }
            }
        }
    }

    fn tool(&self, tool: Tool) {
        match tool {
            Tool::Brush => {
                self.outline(&[(-7, 7), (-6, 2), (3, -7), (7, -3), (-2, 6)]);
                self.line(&[(1, -5), (5, -1)]);
            }
            Tool::Eraser => {
                self.outline(&[(-8, 2), (1, -7), (7, -1), (-1, 7), (-3, 7)]);
                self.line(&[(-4, -2), (2, 4)]);
                self.line(&[(-1, 7), (8, 7)]);
            }
            Tool::Line => self.line(&[(-7, 7), (7, -7)]),
            Tool::Rectangle => self.outline(&[(-7, -6), (7, -6), (7, 6), (-7, 6)]),
            Tool::Fill => {
                self.outline(&[(-8, 0), (-2, -6), (5, 1), (-1, 7)]);
                self.solid(&[(-7, 1), (5, 1), (-1, 7)]);
                self.line(&[(-2, -6), (-4, -8)]);
                self.dot((7, 6), 1.8);
            }
            Tool::Insert => {
                self.solid(&[(-4, 1), (4, 1), (4, 8), (-4, 8)]);
                self.line(&[(-4, -4), (0, -8), (4, -4)]);
                self.line(&[(0, -8), (0, -1)]);
            }
            Tool::Remove => {
                self.outline(&[(-4, 2), (4, 2), (4, 8), (-4, 8)]);
                self.line(&[(-4, -5), (0, -1), (4, -5)]);
                self.line(&[(0, -8), (0, -1)]);
            }
            Tool::Select => {
                for (x, y) in [(-1, -1), (1, -1), (1, 1), (-1, 1)] {
                    self.line(&[(7 * x, 2 * y), (7 * x, 6 * y), (3 * x, 6 * y)]);
                }
            }
            Tool::Picker => {
                self.outline(&[(-7, 7), (-6, 3), (0, -3), (3, 0), (-3, 6)]);
                self.solid(&[(0, -4), (4, -8), (8, -4), (4, 0)]);
                self.line(&[(-2, -5), (5, 2)]);
            }
            Tool::Annotate => {
                self.outline(&[(-8, -7), (8, -7), (8, 4), (0, 4), (-4, 8), (-4, 4), (-8, 4)]);
                self.line(&[(-4, -3), (4, -3)]);
                self.line(&[(-4, 0), (2, 0)]);
            }
            Tool::WhatIf => {
                self.dot((0, 0), 3.0);
                for (x, y) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
                    self.line(&[(4 * x, 4 * y), (7 * x, 7 * y)]);
                }
            }
            Tool::Follow => {
                self.painter.circle_stroke(self.centre, 6.0, self.stroke());
                self.dot((0, 0), 2.0);
                for (x, y) in [(0, -1), (1, 0), (0, 1), (-1, 0)] {
                    self.line(&[(6 * x, 6 * y), (9 * x, 9 * y)]);
                }
            }
        }
    }
}
