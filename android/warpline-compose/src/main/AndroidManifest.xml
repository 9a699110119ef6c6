<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <application>
        <!-- Hands a result's picture to the app that the player shares it with. -->
        <provider
            android:name="dev.warpline.compose.ui.CardProvider"
            android:authorities="${applicationId}.warpline.cards"
            android:exported="false"
            android:grantUriPermissions="true">
            <meta-data
                android:name="android.support.FILE_PROVIDER_PATHS"
                android:resource="@xml/warpline_cards" />
        </provider>
    </application>
</manifest>
