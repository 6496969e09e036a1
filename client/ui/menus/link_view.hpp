// A link to pass on: its text, a button that copies it, and a QR code.
#pragma once

#include <string>
#include <vector>

#include "client/ui/kit/widgets.hpp"

namespace redoubt {

class LinkView {
 public:
  /// What follows a "#" is a secret, and is copied but not written out.
  void draw(Ui& ui, const std::string& link);

 private:
  void draw_code(Ui& ui) const;

  std::string link_;
  int side_ = 0;
  std::vector<bool> modules_;  ///< Row by row; true is dark.
  double copied_until_ = 0;
};

}  // namespace redoubt
