<resources>
    <style name="Paper" parent="android:Theme.Material.NoActionBar" />
</resources>
