#pragma once

#include "models/remote/keyring.h"

class QWidget;

namespace ingot::ui {

/// From now on, puts the keyring's questions to the user, above the window and any dialog of it.
void askForSecrets(models::Keyring &keyring, QWidget *window);

/// The variables that the user has allowed or refused, and the way to take that back.
QWidget *answersView(models::Keyring &keyring);

} // namespace ingot::ui
