<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:tools="http://schemas.android.com/tools">
    <declare-styleable name="WarplineView" tools:ignore="ResourceName">
        <!-- A built-in pack, such as "torus". -->
        <attr name="warpline_pack" format="string" />
        <!-- A level of that pack, from 1. -->
        <attr name="warpline_level" format="integer" />
        <!-- A level code or the text of a board file, instead of a pack. -->
        <attr name="warpline_board" format="string" />
        <!-- The daily puzzle of "today", or of a date such as "2027-01-31", instead of a pack. -->
        <attr name="warpline_daily" format="string" />
        <!-- By default, as the phone's theme. -->
        <attr name="warpline_dark" format="boolean" />
        <!-- Letters on the dots, for colour-blind players. -->
        <attr name="warpline_letters" format="boolean" />
        <attr name="warpline_haptics" format="boolean" />
        <!-- An integer-array of colours for the lines. -->
        <attr name="warpline_colours" format="reference" />
        <attr name="warpline_background" format="color" />
    </declare-styleable>
</resources>
