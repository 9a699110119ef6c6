<resources>
    <style name="Paper" parent="android:Theme.Material.Light.NoActionBar" />
</resources>
