#pragma once

#include "lab/lab.hpp"

/// The lab's figures. Each is defined in the file of the same name.
namespace lateral::masks::figures {

lab::FigureKind masks();
lab::FigureKind sample();
lab::FigureKind lateral();
lab::FigureKind error();
lab::FigureKind network();
lab::FigureKind pca();
lab::FigureKind unit();
lab::FigureKind probe();
lab::FigureKind settling();
lab::FigureKind update();
lab::FigureKind owners();
lab::FigureKind correlation();
lab::FigureKind angle();
lab::FigureKind spot_error();
lab::FigureKind landscape();

inline std::vector<lab::FigureKind> all() {
  return {masks(),    sample(), lateral(), error(),       network(), pca(),        unit(),     probe(),
          settling(), update(), owners(),  correlation(), angle(),   spot_error(), landscape()};
}

}  // namespace lateral::masks::figures
