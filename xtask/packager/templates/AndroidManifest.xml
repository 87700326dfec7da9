<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="farm.grandpas.game"
    android:versionCode="{{ version_code }}" android:versionName="{{ version }}">
  <uses-sdk android:minSdkVersion="{{ minimum_sdk }}" android:targetSdkVersion="{{ target_sdk }}" />
  <uses-feature android:glEsVersion="0x00030000" android:required="true" />
  <application android:label="@string/name" android:icon="@mipmap/icon"
      android:appCategory="game" android:allowBackup="true" android:extractNativeLibs="true"
      {% if target_sdk >= 36 %}android:enableOnBackInvokedCallback="false"{% endif %}
      android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen">
    <!-- The engine hangs if its activity is made again, so it takes every change itself. -->
    <activity android:name="farm.grandpas.game.FarmActivity" android:exported="true" android:launchMode="singleTask"
        android:screenOrientation="userLandscape"
        android:configChanges="layoutDirection|locale|orientation|keyboardHidden|screenSize|smallestScreenSize|density|keyboard|navigation|screenLayout|uiMode|fontScale|mcc|mnc|touchscreen|colorMode">
      <meta-data android:name="android.app.lib_name" android:value="grandpas_farm" />
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
  </application>
</manifest>
