<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name" translatable="false">Warpline</string>
    <!-- A publisher's own web address for shared links. With none, they begin with "warpline:". -->
    <string name="link_address" translatable="false" />

    <style name="Theme.DayNight" parent="android:Theme.Material.Light.NoActionBar" />

    <style name="Theme.Warpline" parent="Theme.DayNight">
        <item name="android:windowBackground">@color/window</item>
    </style>

    <!-- Seen only until the first page is drawn. -->
    <color name="window">#FFECEFF5</color>
    <color name="icon_background">#FF141A2E</color>
</resources>
