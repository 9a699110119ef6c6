package dev.warpline.compose

import androidx.lifecycle.ViewModel
import androidx.lifecycle.ViewModelProvider
import androidx.lifecycle.ViewModelStoreOwner
import androidx.lifecycle.viewmodel.initializer
import androidx.lifecycle.viewmodel.viewModelFactory
import java.io.File

/** The arcade on [folder], which is opened only if no owner has it, since two would overwrite each other's saves. */
internal fun ViewModelStoreOwner.lease(folder: File, open: () -> WarplineArcade): WarplineArcade {
    val factory = viewModelFactory {
        initializer { Lease(folder, leases.find { it.folder == folder }?.arcade ?: open()).also(leases::add) }
    }
    return ViewModelProvider(this, factory)["dev.warpline:$folder", Lease::class.java].arcade
}

private val leases = mutableListOf<Lease>()

private class Lease(val folder: File, val arcade: WarplineArcade) : ViewModel() {
    override fun onCleared() {
        leases -= this
        if (leases.none { it.folder == folder }) arcade.close()
    }
}
